// Added to each page by `serve`: reloads after a good build, and lists the errors of a bad one.
(async () => {
  const version = document.currentScript?.dataset.version;
  const panel = Object.assign(document.createElement("pre"), { id: "preview-problems" });
  const sheet = { rel: "stylesheet", href: "/__preview/reload.css" };
  panel.setAttribute("role", "alert");
  document.head.append(Object.assign(document.createElement("link"), sheet));
  for (let attempt = ""; ; ) {
    try {
      const news = await (await fetch(`/__preview/news?${attempt}`)).json();
      if (String(news.version) !== version) return location.reload();
      attempt = news.attempt;
      panel.textContent = ["The last save has errors, and is not shown.", ...news.errors].join(
        "\n\n",
      );
      if (news.errors.length) document.body.append(panel);
    } catch {
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
})();

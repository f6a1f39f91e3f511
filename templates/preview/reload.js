// Added to each page by `serve`: reloads it when it is built again, and lists any errors.
(async () => {
  const version = document.currentScript?.dataset.version;
  const panel = Object.assign(document.createElement("pre"), { id: "preview-problems" });
  const sheet = { rel: "stylesheet", href: "/__preview/reload.css" };
  panel.setAttribute("role", "alert");
  document.head.append(Object.assign(document.createElement("link"), sheet));
  for (let state = ""; ; ) {
    try {
      const query = new URLSearchParams({ path: location.pathname, state });
      const news = await (await fetch(`/__preview/news?${query}`)).json();
      if (String(news.version) !== version) return location.reload();
      state = news.state;
      panel.textContent = ["The site does not build.", ...news.errors].join("\n\n");
      if (news.errors.length) document.body.append(panel);
    } catch {
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
})();

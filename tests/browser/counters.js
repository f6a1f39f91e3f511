// Stand-ins for four visit counters. Each reports what its maker's docs and source say it does,
// and when. Cloudflare's source is not public, so that one follows its docs alone.
{
  const { src, dataset } = document.currentScript;
  const send = (to, view) => {
    window.reports ??= [];
    const body = JSON.stringify({ ...view, referrer: document.referrer });
    window.reports.push(fetch(to, { method: "POST", body }).then(() => body));
  };
  const afterEachChange = (report) => {
    for (const name of ["pushState", "replaceState"]) {
      const change = history[name].bind(history);
      history[name] = (...given) => {
        change(...given);
        report();
      };
    }
  };

  const counters = {
    "cloud.umami.is": () => {
      let last;
      const report = () => {
        const url = new URL(location.href);
        if (dataset.excludeHash === "true") url.hash = "";
        if (dataset.excludeSearch === "true") url.search = "";
        if (url.href !== last) send("https://gateway.umami.is/api/send", { url });
        last = url.href;
      };
      if (!dataset.websiteId) return;
      report();
      afterEachChange(report);
    },
    "gc.zgo.at": () => send(dataset.goatcounter, { path: location.pathname, q: location.search }),
    "plausible.io": () => {
      const init = ({ transformRequest = (payload) => payload }) =>
        send("https://plausible.io/api/event", transformRequest({ u: location.href }));
      window.plausible = { init };
    },
    "static.cloudflareinsights.com": () => {
      const report = () =>
        send("https://cloudflareinsights.com/cdn-cgi/rum", { path: location.pathname });
      report();
      if (JSON.parse(dataset.cfBeacon).spa !== false) afterEachChange(report);
    },
  };
  counters[new URL(src).host]();
}

// The search box. It is published as it is, beside its index, and only by a site with search.
// It is no module, since a page opened from disk runs none: the block keeps its names to itself.
{
  /** @typedef {{ raw_url: string, excerpt: string, meta: { title: string } }} Page */
  /** @typedef {{ data: () => Promise<Page> }} Match */
  /** @typedef {{ search: (words: string) => Promise<{ results: Match[] }> }} Pagefind */

  const AT_A_TIME = 8;
  const TYPING_PAUSE = 150;

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const box = /** @type {HTMLDetailsElement} */ (document.querySelector("[data-search]"));
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (box.querySelector(selector));
  const field = /** @type {HTMLInputElement} */ (part("input"));
  const list = part("ol");
  const more = part("button");

  /** @type {Promise<Pagefind> | undefined} */
  let pagefind;
  /** @type {Match[]} */
  let matches = [];
  /** Counts the searches, so that a slow answer cannot replace a later one. */
  let latest = 0;

  const say = (/** @type {string} */ state) => {
    for (const message of box.querySelectorAll("[data-state]")) {
      message.toggleAttribute("hidden", message.getAttribute("data-state") !== state);
    }
  };

  const load = () => {
    pagefind ??= import(new URL("pagefind.js", script.src).href).then(async (library) => {
      await library.options({ noWorker: true, excerptLength: 24 });
      await library.init();
      return library;
    });
    return pagefind;
  };

  /** Pagefind's excerpt is HTML. Only its text and its marks are taken. */
  const excerptOf = (/** @type {Page} */ page) => {
    const parsed = new DOMParser().parseFromString(page.excerpt, "text/html");
    const excerpt = document.createElement("p");
    for (const node of parsed.body.childNodes) {
      const holder = document.createElement(node.nodeName === "MARK" ? "mark" : "span");
      holder.textContent = node.textContent;
      excerpt.append(holder);
    }
    return excerpt;
  };

  const itemOf = (/** @type {Page} */ page) => {
    const link = document.createElement("a");
    link.href = new URL(`..${page.raw_url}`, script.src).href;
    link.textContent = page.meta.title;
    const item = document.createElement("li");
    item.append(link, excerptOf(page));
    return item;
  };

  /** @type {(found: Match[], from: number) => Promise<HTMLElement[]>} */
  const itemsOf = (found, from) =>
    Promise.all(found.slice(from, from + AT_A_TIME).map((match) => match.data().then(itemOf)));

  /** @type {(found: Match[], items: Element[], state: string) => void} */
  const show = (found, items, state) => {
    matches = found;
    list.replaceChildren(...items);
    list.hidden = !items.length;
    more.hidden = items.length >= found.length;
    part("[data-count]").textContent = found.length.toLocaleString(document.documentElement.lang);
    say(state);
  };

  const fail = () => show([], [], "failed");

  const search = async () => {
    const turn = ++latest;
    const words = field.value.trim();
    if (!words) return show([], [], "");
    if (!matches.length) say("busy");
    await new Promise((resume) => setTimeout(resume, TYPING_PAUSE));
    if (turn !== latest) return;
    const { results } = await (await load()).search(words);
    const items = await itemsOf(results, 0);
    if (turn === latest) show(results, items, results.length ? "found" : "none");
  };

  const showMore = async () => {
    const turn = latest;
    const shown = [...list.children];
    const items = await itemsOf(matches, shown.length);
    if (turn !== latest) return;
    show(matches, [...shown, ...items], "found");
    items[0].querySelector("a")?.focus();
  };

  const isOnDisk = location.protocol === "file:";
  say(isOnDisk ? "disk" : "");
  part("[data-field]").hidden = isOnDisk;
  field.addEventListener("input", () => search().catch(fail));
  more.addEventListener("click", () => showMore().catch(fail));
  box.addEventListener("toggle", () => {
    if (!box.open || isOnDisk) return;
    field.focus();
    load().catch(fail);
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    box.open = false;
    part("summary").focus();
  });
  // Where the panel lies over the page, it gives way when the reader turns to anything else.
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => {
      const covers = box.open && getComputedStyle(part(".search-panel")).position === "absolute";
      if (covers && !event.composedPath().includes(box)) box.open = false;
    });
  }
}

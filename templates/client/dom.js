// Putting figures into markup. The words around them are the templates'.

/** @typedef {Record<string, string | number | boolean | undefined>} View */

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export const all = (root, selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector)),
];

/** @type {(root: ParentNode, selector: string) => HTMLElement} */
export const one = (root, selector) => all(root, selector)[0];

/** @type {(root: ParentNode, selector: string) => HTMLInputElement[]} */
export const controls = (root, selector) => /** @type {HTMLInputElement[]} */ (all(root, selector));

/** @type {(node: Element, name: string, value?: string | number | boolean) => void} */
export const attribute = (node, name, value) => {
  if (value === undefined || value === "") node.removeAttribute(name);
  else if (node.getAttribute(name) !== `${value}`) node.setAttribute(name, `${value}`);
};

/** @type {(node: Node, text: string) => void} */
const write = (node, text) => {
  if (node.textContent !== text) node.textContent = text;
};

/** Fills every slot, path and condition: see components/macros.html. */
export const fill = (/** @type {ParentNode} */ root, /** @type {View} */ view) => {
  for (const node of all(root, "[data-slot],[data-figure],[data-when],[data-path]")) {
    const { slot, figure, when, path, empty, one: single, many } = node.dataset;
    const value = view[slot ?? figure ?? path ?? when?.replace("!", "") ?? ""];
    if (when) node.hidden = !value !== (when[0] === "!");
    else if (path) attribute(node, "d", value || "M0 0");
    else
      write(
        node,
        `${value ?? empty ?? ""}${many ? ` ${+(value ?? 0) === 1 ? single : many}` : ""}`,
      );
  }
};

/**
 * Gives `parent` one child for each item. Those that it has are kept, and so is the focus.
 * @template T
 * @param {Element} parent
 * @param {T[]} items
 * @param {(at: number) => string} tag
 * @param {(child: HTMLElement, item: T, at: number) => void} draw
 */
export const repeat = (parent, items, tag, draw) => {
  const children = /** @type {HTMLElement[]} */ ([...parent.children]);
  for (const extra of children.slice(items.length)) extra.remove();
  items.forEach((item, at) => {
    draw(children[at] ?? parent.appendChild(document.createElement(tag(at))), item, at);
  });
};

/** Tells a screen reader what shows in each [data-say], once the changes have stopped. */
export const announcer = (/** @type {HTMLElement} */ root) => {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const shown = all(root, "[data-say]").filter((node) => !node.closest("[hidden]"));
      write(one(root, "[role=status]"), shown.map((node) => node.innerText).join(" "));
    }, 200);
  };
};

/** @type {(name: string, start: (root: HTMLElement, settings: any) => void) => void} */
export const enhance = (name, start) => {
  for (const root of all(document, `[data-module=${name}]`)) {
    root.onsubmit = () => false;
    start(root, JSON.parse(one(root, "script").innerHTML));
  }
};

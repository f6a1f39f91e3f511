// Drawing rows and columns into a table.
import { attribute, repeat } from "./dom.js";

/**
 * Text, classes, and a smaller line beneath.
 * @typedef {[string | number, string?, string?]} Entry
 */

/** The first entry of a row is its heading. @type {(body: Element, rows: Entry[][]) => void} */
export const drawRows = (body, rows) =>
  repeat(
    body,
    rows,
    () => "tr",
    (row, entries) => repeat(row, entries, (at) => (at ? "td" : "th"), drawEntry),
  );

/** @type {(node: HTMLElement, entry: Entry, at: number) => void} */
const drawEntry = (node, [text, classes, small = ""], at) => {
  attribute(node, "class", classes);
  if (!at) attribute(node, "scope", "row");
  if (node.textContent === text + small) return;
  node.textContent = `${text}`;
  if (small) node.appendChild(document.createElement("small")).textContent = small;
};

/**
 * Redraws the column headings after the corner.
 * @type {(table: Element, names: unknown[]) => void}
 */
export const drawColumns = (table, names) =>
  repeat(
    table.querySelectorAll("thead tr")[0],
    ["", ...names],
    () => "th",
    (node, name, at) => {
      attribute(node, "scope", "col");
      if (at) drawEntry(node, [`${name}`], at);
    },
  );

// Links to the calculator at one board: see components/board_links.html.
/** @import { Texts } from "./address.js" */
/** @import { View } from "./dom.js" */
/** @import { State } from "./state.js" */
import { fragment } from "./address.js";
import { all, fill } from "./dom.js";

/** @typedef {{ mines: number, picks: number }} Board */
/** The game, and the reader's bet. @typedef {Pick<State, "rules" | "texts">} Choices */

/**
 * The build has already made the link's path relative, and put it in the page's language.
 * @type {(link: Element, choices: Choices, board: Board) => void}
 */
const pointAt = (link, { rules, texts }, { mines, picks }) => {
  const [path] = (link.getAttribute("href") ?? "").split("#");
  // From disk, a folder's address opens a list of its files.
  const file = location.protocol === "file:" && path.endsWith("/") ? "index.html" : "";
  /** @type {Texts} */
  const game = rules.id
    ? { operator: rules.id, rtp: rules.typed ? rules.rtp : "" }
    : { rtp: rules.rtp, rounding: rules.rounding, tiles: `${rules.tiles}` };
  const state = { mines: `${mines}`, picks: `${picks}`, ...game, bet: texts.bet };
  link.setAttribute("href", `${path}${file}#${fragment(state, Object.keys(state))}`);
};

/**
 * Moves the links to a block's one board, and says whether it has any.
 * @type {(root: Element, choices: Choices, board: Board) => boolean}
 */
export const linkBoard = (root, choices, board) => {
  const links = all(root, "[data-board]");
  for (const link of links) pointAt(link, choices, board);
  return links.length > 0;
};

/** A site with no calculator has none. @type {(root: Element) => HTMLTemplateElement | null} */
const linkTemplate = (root) => root.querySelector("template[data-link]");

/** @type {(root: Element) => boolean} */
export const canLink = (root) => !!linkTemplate(root);

/**
 * A new link in the block's own words, for a block that `canLink`.
 * @type {(root: Element, words: View, choices: Choices, board: Board) => Element}
 */
export const newLink = (root, words, choices, board) => {
  const link = /** @type {Element} */ (linkTemplate(root)?.content.firstChild?.cloneNode(true));
  fill(link, words);
  // Or the block would fill them again, with its own figures.
  for (const slot of all(link, "[data-slot]")) slot.removeAttribute("data-slot");
  pointAt(link, choices, board);
  return link;
};

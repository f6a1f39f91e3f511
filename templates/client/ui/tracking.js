// Blocks that keep in step with a tool above them. Their modules run before the tool's own.
/** @import { View } from "./dom.js" */
/** @import { State } from "./state.js" */
import { all, fill } from "./dom.js";

/** @typedef {(mines: number, picks: number) => void} Go */
/** @typedef {(block: HTMLElement, tool: HTMLElement, current: () => State, go: Go) => void} Wire */

/**
 * The blocks that follow a calculator's every input, by name: see followers.js.
 * @type {Record<string, { draw: (state: State, root: HTMLElement) => View, wire?: Wire }>}
 */
export const FOLLOWERS = {};

/**
 * For a block that keeps to any tool's game. Until the tool speaks, it names the one that it shows.
 * @param {string} name
 * @param {(state: State, root: HTMLElement) => View} draw
 */
export const track = (name, draw) => {
  for (const root of all(document, `[data-module=${name}][data-tracks]`)) {
    document.getElementById(root.dataset.tracks ?? "")?.addEventListener("state", (event) => {
      fill(root, draw(/** @type {CustomEvent<State>} */ (event).detail, root));
    });
  }
};

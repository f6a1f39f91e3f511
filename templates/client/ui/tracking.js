// Linked blocks, which have no inputs of their own and redraw when a tool above them changes.
// Their modules must run before the tool's, so as to hear of its first state.
/** @import { View } from "./dom.js" */
/** @import { State } from "./state.js" */
import { all, fill } from "./dom.js";

/**
 * Draws a block's tables, and gives its figures.
 * @typedef {(state: State, root: HTMLElement) => View} Draw
 */
/** Moves the calculator to a board. @typedef {(mines: number, picks: number) => void} Go */
/** @typedef {(block: HTMLElement, tool: HTMLElement, current: () => State, go: Go) => void} Wire */

/**
 * The blocks that a calculator draws itself, which have `data-follows`, by their `data-module`.
 * followers.js lists them. `wire` is for one that can also move the calculator.
 * @type {Record<string, { draw: Draw, wire?: Wire }>}
 */
export const FOLLOWERS = {};

/**
 * Redraws each block of this name whenever the tool that its `data-tracks` names has a new state.
 * @type {(name: string, draw: Draw) => void}
 */
export const track = (name, draw) => {
  for (const root of all(document, `[data-module=${name}][data-tracks]`)) {
    document.getElementById(root.dataset.tracks ?? "")?.addEventListener("state", (event) => {
      fill(root, draw(/** @type {CustomEvent<State>} */ (event).detail, root));
    });
  }
};

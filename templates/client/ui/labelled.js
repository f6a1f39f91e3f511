// A tile that shows the name by which the text calls it.
import { tileName } from "./tiles.js";

/** @type {(node: HTMLElement, tile: number, tiles: number) => void} */
export const showName = (node, tile, tiles) => {
  const label = node.firstElementChild ?? node.appendChild(document.createElement("small"));
  const name = tileName(tile, tiles);
  if (label.textContent !== name) label.textContent = name;
};

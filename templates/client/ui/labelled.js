// A tile that shows the name by which the text calls it.
import { repeat } from "./dom.js";
import { tileName } from "./tiles.js";

/** @type {(node: HTMLElement, tile: number, tiles: number) => void} */
export const showName = (node, tile, tiles) =>
  repeat(
    node,
    [tileName(tile, tiles)],
    () => "small",
    (label, name) => {
      if (label.textContent !== name) label.textContent = name;
    },
  );

// The table of components/boards.html: a board to a row.
/** @import { View } from "./dom.js" */
/** @import { Cell } from "../maths/odds.js" */
/** @import { State } from "./state.js" */

import { times } from "../maths/ratio.js";
import { canLink, newLink } from "./board_links.js";
import { all, one } from "./dom.js";
import { chanceColumn, fromColumns, marks, multiplierEntry } from "./entries.js";
import { drawRows } from "./table.js";

/**
 * Gives what the table's key needs.
 * @type {(root: Element, state: State, cells: Cell[]) => View}
 */
export const drawBoards = (root, state, cells) => {
  const rows = fromColumns([
    cells.map((cell) => [cell.mines]),
    cells.map((cell) => [cell.picks]),
    chanceColumn(cells.map((cell) => cell.chance)),
    cells.map((cell) => multiplierEntry(state.rules, cell)),
    chanceColumn(cells.map(({ chance, price }) => price && times(chance, price.paid))),
  ]);
  drawRows(one(root, "tbody"), rows);
  const linked = canLink(root);
  if (linked) {
    all(root, "tbody th").forEach((heading, at) => {
      const { mines, picks } = cells[at];
      heading.replaceChildren(newLink(root, { mines, picks }, state, cells[at]));
    });
  }
  return { ...marks(cells), linked };
};

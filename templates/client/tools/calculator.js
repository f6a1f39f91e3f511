// The calculator on its page: its grid, and the blocks that follow it.
/** @import { View } from "../ui/dom.js" */
/** @import { State } from "../ui/state.js" */

import { offers } from "../maths/odds.js";
import { all, attribute, controls, enhance, fill, one } from "../ui/dom.js";
import { connect } from "../ui/form.js";
import { inPlace } from "../ui/in_place.js";
import { onArrows } from "../ui/keys.js";
import { figuresOf } from "../ui/state.js";
import { columnsOf, drawTiles } from "../ui/tiles.js";
import { FOLLOWERS } from "../ui/tracking.js";
import { readChoice } from "../ui/typed.js";
import { answer } from "./answer.js";

const USUAL_SHOW = "multiplier";

/** What the full table shows. @type {(show: string) => string | undefined} */
const readShow = (show) => (show === USUAL_SHOW ? "" : readChoice(["chance", "payout"])(show));

enhance("calculator", (root, settings) => {
  const grid = one(root, ".tiles");
  const blocks = all(document, `[data-follows="${root.id}"]`);
  const followerOf = (/** @type {HTMLElement} */ block) => FOLLOWERS[block.dataset.module ?? ""];
  /** @type {State} */
  let now;

  /** @type {(mines: number, picks: number) => void} */
  const go = (mines, picks) => {
    if (offers(now.rules, mines, picks)) change({ mines: `${mines}`, picks: `${picks}` });
  };

  const drawGrid = () => {
    const { mines, picks } = now.cell;
    const safeTiles = now.rules.tiles - mines;
    drawTiles(grid, now.rules.tiles, "button", (node, tile) => {
      attribute(node, "class", tile < picks ? "safe" : tile < safeTiles ? "" : "mine");
      attribute(node, "aria-label", tile + 1);
      attribute(node, "aria-pressed", tile < picks);
      node.tabIndex = tile === Math.max(picks - 1, 0) ? 0 : -1;
      const isLastPick = tile + 1 === picks;
      const wanted = isLastPick ? picks - 1 : tile + 1;
      node.onclick = () => inPlace(grid, () => go(mines, Math.min(wanted, safeTiles)));
    });
  };

  /** @type {(state: State) => View} */
  const render = (state) => {
    // The HTML already shows the opening state, so a phone is spared drawing it again.
    const isDrawn = !now && !location.hash && !location.search;
    now = state;
    drawGrid();
    for (const [at, block] of blocks.entries()) {
      const settle = () => attribute(block, "data-settled", true);
      for (const option of controls(block, "[type=radio]")) {
        option.checked = option.value === (state.texts.show || USUAL_SHOW);
      }
      if (isDrawn && !("partial" in block.dataset)) setTimeout(settle, 50 * (at + 1));
      else {
        settle();
        fill(block, { ...figuresOf(state), ...followerOf(block).draw(state, block) });
      }
    }
    return answer(state);
  };
  const change = connect(root, settings, render, { show: readShow });

  onArrows(grid, (across, down) =>
    inPlace(grid, () =>
      go(now.cell.mines, now.cell.picks + across + down * columnsOf(now.rules.tiles)),
    ),
  );
  for (const block of blocks) {
    block.oninput = ({ target }) =>
      inPlace(block, () => change({ show: /** @type {HTMLInputElement} */ (target).value }));
    followerOf(block).wire?.(block, root, () => now, go);
  }
});

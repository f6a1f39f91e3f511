// The calculator: its answer, its grid, and the blocks that follow it.
/** @import { Follower } from "./board.js" */
/** @import { View } from "./dom.js" */
/** @import { State } from "./state.js" */
import { drawChart, drawLadder, drawWorking } from "./board.js";
import { all, attribute, enhance, fill, one } from "./dom.js";
import { connect } from "./form.js";
import { chanceText, fixed, money, oneIn, rate, signed, timesText } from "./format.js";
import { onArrows } from "./keys.js";
import { drawMatrix, placeStop } from "./matrix.js";
import { cellOf, nextTile, offers, rtpOf } from "./odds.js";
import { payout } from "./payout.js";
import { compare, minus, ONE, over, times } from "./ratio.js";
import { naming } from "./state.js";
import { columnsOf, drawTiles } from "./tiles.js";

/** @type {Record<string, Follower>} */
const FOLLOWERS = {
  working: drawWorking,
  ladder: drawLadder,
  chart: drawChart,
  summary: drawMatrix,
  "full-table": drawMatrix,
};

/** @type {(state: State) => View} */
const answer = (state) => {
  const { rules, bet, places } = state;
  const { mines, picks, chance, price } = state.cell;
  const more = offers(rules, mines, picks + 1);
  const odds = {
    more,
    "one-in": oneIn(chance),
    fair: timesText(over(ONE, chance)),
    "next-tile": chanceText(nextTile(rules.tiles, mines, picks)),
  };
  if (!price) return odds;
  const paid = payout(state, price);
  const real = times(chance, price.paid);
  const after = more && cellOf(rules, mines, picks + 1).price;
  return {
    ...odds,
    "house-edge": rate(minus(ONE, rtpOf(rules))),
    payout: fixed(paid, places),
    profit: signed(minus(paid, bet), places),
    "expected-loss": money(times(bet, minus(ONE, real)), places),
    "real-return": chanceText(real),
    moved: picks && compare(real, rtpOf(rules)),
    short: compare(price.paid, ONE) < 0,
    adds: after ? fixed(minus(payout(state, after), paid), places) : undefined,
    [price.mark]: true,
  };
};

enhance("calculator", (root, settings) => {
  const grid = one(root, ".tiles");
  const followers = all(document, `[data-follows="${root.id}"]`);
  /** @type {State} */
  let now;

  const change = connect(root, settings, (state) => {
    // The HTML already shows the opening state, so a phone is spared drawing it again.
    const drawn = !now && !location.hash && !location.search;
    now = state;
    const { mines, picks } = state.cell;
    const { tiles } = state.rules;
    drawTiles(grid, tiles, "button", (node, tile) => {
      attribute(node, "class", tile < picks ? "safe" : tile < tiles - mines ? "" : "mine");
      attribute(node, "aria-label", tile + 1);
      attribute(node, "aria-pressed", tile < picks);
      node.tabIndex = tile === Math.max(picks - 1, 0) ? 0 : -1;
      // The last pick is taken back; a mine's tile gives every safe one.
      node.onclick = () => go(mines, Math.min(tile + +(tile + 1 !== picks), tiles - mines));
    });
    for (const [at, block] of followers.entries()) {
      const kind = block.dataset.module ?? "";
      const settle = () => attribute(block, "data-settled", true);
      if (drawn) setTimeout(settle, 50 * (at + 1));
      else settle();
      if (!drawn) fill(block, { ...naming(state), ...FOLLOWERS[kind](state, block) });
      if (kind === "full-table") placeStop(state, one(block, "table"));
    }
    return answer(state);
  });

  /** @type {(mines: number, picks: number) => void} */
  const go = (mines, picks) => {
    if (offers(now.rules, mines, picks)) change({ mines: `${mines}`, picks: `${picks}` });
  };

  onArrows(grid, (across, down) =>
    go(now.cell.mines, now.cell.picks + across + down * columnsOf(now.rules.tiles)),
  );
  for (const block of followers) {
    const table = one(block, ".matrix");
    if (!table) continue;
    table.onclick = ({ target }) => {
      const node = /** @type {Element} */ (target).closest("td");
      const heading = node && all(table, "thead th")[node.cellIndex];
      if (heading)
        go(Number(node.parentNode?.firstChild?.textContent), Number(heading.textContent));
      node?.focus();
    };
    if (block.dataset.sample) continue;
    block.oninput = () => change();
    attribute(table, "role", "grid");
    attribute(one(block, ".frame"), "tabindex");
    onArrows(table, (across, down) =>
      go(now.cell.mines + down, Math.max(now.cell.picks + across, 1)),
    );
  }
});

// Many rounds of one board.
/** @import { View } from "./dom.js" */
/** @import { Point } from "./plot.js" */
/** @import { State } from "./state.js" */
/** @import { Entry } from "./table.js" */
import { losingRun, NUDGE, total, winChances, winsAt } from "./binomial.js";
import { enhance, one } from "./dom.js";
import { aligned, fromColumns } from "./entries.js";
import { connect } from "./form.js";
import { chanceText, fixed, grouped, money, signed } from "./format.js";
import { range } from "./odds.js";
import { winnings } from "./payout.js";
import { stems } from "./plot.js";
import { minus, ONE, over, ratio, times } from "./ratio.js";
import { drawRows } from "./table.js";
import { readWhole } from "./typed.js";

const MOST_ROUNDS = 10000;
const MOST_BARS = 40;
const UNDRAWN = 1 / 2000;

/** Only what cannot happen is 0%, and only what must is 100%. */
const sessionChance = (/** @type {number} */ value, never = false, always = false) => {
  if (never || always) return never ? "0%" : "100%";
  const nudged = Math.min(value * (1 + NUDGE), 0.99999);
  return nudged < 1e-8
    ? "under 0.000001%"
    : chanceText(ratio(Math.round(nudged * 1e24), 10n ** 24n));
};

/**
 * Bars of equal width, one of which starts at break-even so that none mixes loss with gain.
 * @param {number[]} chances
 * @param {number} breakEven
 * @param {(wins: number) => string} net
 * @param {(from: number, to: number) => string} between
 * @returns {[View, Entry[][]]}
 */
const picture = (chances, breakEven, net, between) => {
  const [lowest, last] = [winsAt(chances, UNDRAWN), winsAt(chances, 1 - UNDRAWN)];
  const width = Math.ceil((last - lowest + 1) / MOST_BARS);
  const first = lowest - ((((lowest - breakEven) % width) + width) % width);
  const bars = range(0, Math.floor((last - first) / width)).map((n) => [
    Math.max(first + n * width, 0),
    Math.min(first + (n + 1) * width, chances.length) - 1,
  ]);
  const heights = bars.map(([from, to]) => total(chances.slice(from, to + 1)));
  const top = 2 * Math.ceil(Math.max(...heights) * 50 - NUDGE);
  /** @type {Point[]} */
  const points = heights.map((height, at) => [(at + 0.5) / bars.length, (height * 100) / top]);
  const losing = bars.filter(([, to]) => to < breakEven).length;
  const view = {
    "x-start": net(bars[0][0]),
    "x-end": net(bars[bars.length - 1][1]),
    "y-middle": `${top / 2}%`,
    "y-top": `${top}%`,
    "behind-bars": stems(points.slice(0, losing)),
    "ahead-bars": stems(points.slice(losing)),
  };
  const rows = fromColumns([
    bars.map(([from, to]) => [from === to ? from : `${from}–${to}`]),
    bars.map(([from, to]) => [from === to ? net(from) : `${net(from)} … ${net(to)}`]),
    aligned(bars.map(([from, to]) => between(from, to))),
  ]);
  return [view, rows];
};

/** @type {(state: State) => [View, Entry[][]]} */
const outlook = (state) => {
  const { texts, bet, places } = state;
  const { picks, chance, price } = state.cell;
  const [rounds, run] = [+texts.rounds, +texts.run];
  const streak = sessionChance(losingRun(chance, rounds, run), !picks || run > rounds);
  const view = { rounds: grouped(rounds), run: grouped(run), "run-chance": streak };
  if (!price) return [view, []];

  const paid = bet[0] ? over(winnings(state, price), bet) : ONE;
  const chances = winChances(chance, rounds);
  const fewest = picks ? 0 : rounds;
  const [top, bottom] = over(ratio(rounds), paid);
  // With no bet every count of wins is level.
  const breakEven = !bet[0] ? 0 : bottom ? Number((top + bottom - 1n) / bottom) : rounds + 1;
  const firstAhead = bet[0] && bottom ? Number(top / bottom) + 1 : rounds + 1;
  /** @type {(from: number, to: number) => string} */
  const between = (from, to) =>
    sessionChance(
      total(chances.slice(from, to + 1)),
      Math.max(from, fewest) > Math.min(to, rounds),
      from <= fewest && to >= rounds,
    );
  const net = (/** @type {number} */ wins) =>
    signed(times(bet, minus(times(ratio(wins), paid), ratio(rounds))), places);
  const wagered = times(bet, ratio(rounds));
  const [drawn, rows] = picture(chances, breakEven, net, between);
  const figures = {
    ahead: between(firstAhead, rounds),
    level: between(breakEven, firstAhead - 1),
    behind: between(0, breakEven - 1),
    "expected-loss": money(times(wagered, minus(ONE, times(chance, paid))), places),
    wagered: fixed(wagered, places),
    low: net(winsAt(chances, 0.05)),
    high: net(winsAt(chances, 0.95)),
    "break-even": grouped(breakEven),
    reachable: breakEven <= rounds,
  };
  return [{ ...view, ...drawn, ...figures }, rows];
};

enhance("session", (root, settings) =>
  connect(
    root,
    settings,
    (state) => {
      const [view, rows] = outlook(state);
      drawRows(one(root, "tbody"), rows);
      return view;
    },
    { rounds: readWhole(1, MOST_ROUNDS), run: readWhole(1, MOST_ROUNDS) },
  ),
);

// How a session of flat bets ends when every round is played, as in generator/blocks/session.py.
/** @import { View } from "../ui/dom.js" */
/** @import { Point } from "../ui/plot.js" */
/** @import { Play } from "../maths/stopping.js" */
/** @import { Entry } from "../ui/table.js" */
import { NUDGE, total, winChances, winsAt } from "../maths/binomial.js";
import { range } from "../maths/odds.js";
import { compare, minus, ONE, ratio, times } from "../maths/ratio.js";
import { winsToPay } from "../maths/stopping.js";
import { fromColumns } from "../ui/entries.js";
import { bounded, estimateColumn, estimateText } from "../ui/estimates.js";
import { fixed, gain, grouped, money, rate } from "../ui/format.js";
import { stems } from "../ui/plot.js";

const MOST_BARS = 40;
const UNDRAWN = 1 / 2000;

/**
 * Bars of equal width, one of which starts at break-even so that none mixes loss with gain.
 * @param {number[]} chances
 * @param {number} breakEven
 * @param {(wins: number) => View[string]} net
 * @param {(from: number, to: number) => number} between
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
  const heights = bars.map(([from, to]) => between(from, to));
  const top = Math.ceil(Math.max(...heights) * 50 - NUDGE);
  /** @type {Point[]} */
  const points = heights.map((height, at) => [(at + 0.5) / bars.length, (height * 50) / top]);
  const losing = bars.filter(([, to]) => to < breakEven).length;
  const view = {
    "x-start": net(bars[0][0]),
    "x-end": net(bars[bars.length - 1][1]),
    "y-middle": rate(ratio(top, 100)),
    "y-top": rate(ratio(top, 50)),
    "behind-bars": stems(points.slice(0, losing)),
    "ahead-bars": stems(points.slice(losing)),
  };
  const ends = bars.map((bar) => [...new Set(bar)]);
  const rows = fromColumns([
    ends.map((each) => [each.map(grouped).join("–")]),
    ends.map((each) => [each.map(net).join(" … ")]),
    estimateColumn(heights),
  ]);
  return [view, rows];
};

/** @type {(play: Play, places: number) => [View, Entry[][]]} */
export const spreadOf = ({ chance, bet, won, rounds }, places) => {
  const chances = winChances(chance, rounds);
  const fewest = compare(chance, ONE) ? 0 : rounds;
  const wagered = times(bet, ratio(rounds));
  const result = (/** @type {number} */ wins) => minus(times(ratio(wins), won), wagered);
  const net = (/** @type {number} */ wins) => gain(result(wins), places);
  /** @type {(from: number, to: number) => number} */
  const between = (from, to) =>
    bounded(
      total(chances.slice(from, to + 1)),
      Math.max(from, fewest) <= Math.min(to, rounds),
      from > fewest || to < rounds,
    );
  const breakEven = won[0] || !bet[0] ? winsToPay(wagered, won) : rounds + 1;
  // With no bet every count of wins is level.
  const firstAhead = bet[0] ? breakEven + Number(!result(breakEven)[0]) : rounds + 1;
  const [drawn, rows] = picture(chances, breakEven, net, between);
  const figures = {
    ahead: estimateText(between(firstAhead, rounds)),
    level: estimateText(between(breakEven, firstAhead - 1)),
    behind: estimateText(between(0, breakEven - 1)),
    "expected-loss": money(times(ratio(rounds), minus(bet, times(chance, won))), places),
    wagered: fixed(wagered, places),
    low: net(winsAt(chances, 0.05)),
    high: net(winsAt(chances, 0.95)),
    "break-even": breakEven,
    reachable: breakEven <= rounds,
  };
  return [{ ...drawn, ...figures }, rows];
};

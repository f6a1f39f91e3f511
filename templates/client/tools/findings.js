// What some readings say of a game, as generator/blocks/which_rtp.py puts it.
/** @import { View } from "../ui/dom.js" */
/** @import { Reading } from "../maths/inference.js" */
/** @import { Rules } from "../maths/odds.js" */
/** @import { Ratio } from "../maths/ratio.js" */

import {
  disagreement,
  greatest,
  mostTelling,
  ROUNDINGS,
  smallest,
  spanOf,
} from "../maths/inference.js";
import { compare, HUNDRED, ONE, rounded, times } from "../maths/ratio.js";
import { reduced } from "../maths/sums.js";
import { chanceText, percentText } from "../ui/format.js";
import { withPlaces } from "../ui/language.js";

/** A reader who types 2.3 has most likely seen 2.30. */
export const LEAST_PLACES = 2;
const SUMMARY_PLACES = 2;

/** @type {(value: Ratio) => string} */
const fractionText = (value) => reduced(value).join("/").replace(/\/1$/, "");

/** @type {(rtp: Ratio) => Ratio} */
const asSummarised = (rtp) => rounded(times(rtp, HUNDRED), SUMMARY_PLACES);

/**
 * The games of this board size that match, that nearly match, and that are ruled out.
 * @type {(readings: Reading[], tiles: number, games: Rules[]) => Rules[][]}
 */
export const sortedGames = (readings, tiles, games) => {
  /** @type {Rules[][]} */
  const groups = [[], [], []];
  for (const rules of games.filter((each) => each.rtp && each.tiles === tiles)) {
    const worst = Math.max(...readings.map((reading) => disagreement(rules, reading)));
    groups[worst].push(rules);
  }
  return groups;
};

/**
 * `between` is the message that puts an interval into words.
 * @type {(readings: Reading[], tiles: number, between: string) => View}
 */
export const possibleRtps = (readings, tiles, between) => {
  // The next reading will have as many decimals as the shortest so far.
  const places = Math.max(LEAST_PLACES, Math.min(...readings.map((each) => each.places ?? 0)));
  const spans = ROUNDINGS.flatMap((rule) => spanOf(readings, tiles, places, rule));
  if (!spans.length) return {};
  /** @type {View} */
  const intervals = {};
  for (const { rule, low, high, hasLow, hasHigh } of spans) {
    const signs = { low_sign: hasLow ? "≤" : "<", high_sign: hasHigh ? "≤" : "<" };
    const worded = (/** @type {(end: Ratio) => string} */ print) =>
      withPlaces(between, { ...signs, low: print(low), high: print(high) });
    intervals[rule] = worded((end) => percentText(end, 4));
    intervals[`${rule}-exact`] = worded(fractionText);
  }
  const lowest = smallest(spans.map((span) => span.low));
  const highest = greatest(spans.map((span) => span.high));
  const next = mostTelling(spans, tiles, places);
  return {
    ...intervals,
    explained: true,
    generous: compare(lowest, ONE) > 0,
    lowest: percentText(lowest, SUMMARY_PLACES),
    highest: percentText(highest, SUMMARY_PLACES),
    pinned: compare(asSummarised(lowest), asSummarised(highest)) === 0,
    "next-mines": next?.mines,
    "next-picks": next?.picks,
    "next-chance": next && chanceText(next.chance),
  };
};

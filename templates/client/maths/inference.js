// From multipliers on a game's panel back to RTPs, as generator/odds/inference.py does it.
/** @import { Rules } from "./odds.js" */
/** @import { Ratio } from "./ratio.js" */
import { cellOf, chanceOf, offers, range } from "./odds.js";
import { compare, minus, over, ratio, rounded, tenTo, times } from "./ratio.js";
import { plus } from "./sums.js";

/** `places` counts its decimals. @typedef {{ mines: number, picks: number, shown: Ratio, places?: number }} Reading */
/** @typedef {{ rule: string, low: Ratio, high: Ratio, hasLow: boolean, hasHigh: boolean }} Span */

export const ROUNDINGS = ["half-up", "down", "half-even"];

/** @type {(values: Ratio[]) => Ratio} */
export const greatest = (values) => values.reduce((a, b) => (compare(a, b) < 0 ? b : a));

/** @type {(values: Ratio[]) => Ratio} */
export const smallest = (values) => values.reduce((a, b) => (compare(a, b) > 0 ? b : a));

/** How far below a shown figure its values start, in units. @type {(rule: string) => Ratio} */
const offsetOf = (rule) => ratio(rule === "down" ? 0 : 1, 2);

/** The RTPs under which `rule` shows every reading, if there are any. */
export const spanOf = (
  /** @type {Reading[]} */ readings,
  /** @type {number} */ tiles,
  /** @type {number} */ leastPlaces,
  /** @type {string} */ rule,
) => {
  const spans = readings.map(({ mines, picks, shown, places: own = 0 }) => {
    const places = Math.max(own, leastPlaces);
    const step = over(chanceOf(tiles, mines, picks), ratio(tenTo(places)));
    const [units] = rounded(shown, places);
    const low = times(minus(ratio(units), offsetOf(rule)), step);
    const even = rule === "half-even" ? units % 2n === 0n : undefined;
    return { low, high: plus(low, step), hasLow: even ?? true, hasHigh: even ?? false };
  });
  const low = greatest(spans.map((each) => each.low));
  const high = smallest(spans.map((each) => each.high));
  const hasLow = spans.every((each) => each.hasLow || compare(each.low, low));
  const hasHigh = spans.every((each) => each.hasHigh || compare(each.high, high));
  const order = compare(low, high);
  return order < 0 || (!order && hasLow && hasHigh) ? [{ rule, low, high, hasLow, hasHigh }] : [];
};

/** Whether a reading is the game's multiplier to more decimals than its rules show. */
const isUnrounded = (/** @type {Rules} */ rules, /** @type {Reading} */ reading) => {
  const { mines, picks, shown, places = 0 } = reading;
  const exact = cellOf({ ...rules, pays: "exact" }, mines, picks).price?.paid;
  if (!exact || places <= rules.decimals) return false;
  return ROUNDINGS.some((rule) => !compare(rounded(exact, places, rule), shown));
};

/** 0 if exact; 1 if a cent low on a rounding edge; 2 if different. */
export const disagreement = (/** @type {Rules} */ rules, /** @type {Reading} */ reading) => {
  const { mines, picks, shown } = reading;
  const price = offers(rules, mines, picks) && cellOf(rules, mines, picks).price;
  if (!price) return 2;
  const gap = minus(price.shown, shown);
  if (!gap[0] || isUnrounded(rules, reading)) return 0;
  return price.mark === "edge" && !compare(gap, [1n, tenTo(rules.decimals)]) ? 1 : 2;
};

/** A cell's reading changes at every `step` of RTP. @type {(span: Span, step: Ratio) => Ratio} */
const widestPiece = ({ rule, low, high }, step) => {
  const [top, bottom] = plus(over(low, step), offsetOf(rule));
  const cut = times(minus(ratio(top / bottom + 1n), offsetOf(rule)), step);
  if (compare(cut, high) >= 0) return minus(high, low);
  return greatest([minus(cut, low), smallest([step, minus(high, cut)])]);
};

/** The cell, reached at least 10% of the time, that leaves the narrowest interval at worst. */
export const mostTelling = (
  /** @type {Span[]} */ spans,
  /** @type {number} */ tiles,
  /** @type {number} */ places,
) => {
  let narrowest = greatest(spans.map(({ low, high }) => minus(high, low)));
  let best;
  for (const mines of range(1, tiles - 1)) {
    for (const picks of range(1, tiles - mines)) {
      const chance = chanceOf(tiles, mines, picks);
      if (compare(chance, ratio(1, 10)) < 0) break;
      const step = over(chance, ratio(tenTo(places)));
      const left = greatest(spans.map((span) => widestPiece(span, step)));
      if (compare(left, narrowest) < 0) [best, narrowest] = [{ mines, picks, chance }, left];
    }
  }
  return best;
};

// Exact values as text, rounded once, as generator/languages/language.py prints them.
/** @import { Ratio } from "../maths/ratio.js" */

import { compare, HUNDRED, ONE, ratio, rounded, tenTo, times } from "../maths/ratio.js";
import { LANGUAGE, withPlaces } from "./language.js";

/** @type {(value: Ratio) => Ratio} */
const size = ([top, bottom]) => [top < 0 ? -top : top, bottom];

const [LAST_GROUP, EARLIER_GROUPS] = LANGUAGE.grouping;
const BETWEEN_GROUPS = new RegExp(`\\B(?=(\\d{${EARLIER_GROUPS}})*\\d{${LAST_GROUP}}$)`, "g");

/** @type {(whole: bigint | number) => string} */
export const grouped = (whole) => `${whole}`.replace(BETWEEN_GROUPS, LANGUAGE.group);

/** @type {(value: Ratio, places: number, point?: string, group?: typeof grouped) => string} */
export const fixed = (value, places, point = LANGUAGE.decimal, group = grouped) => {
  const [units, scale] = rounded(size(value), places);
  const decimals = places ? point + `${units % scale}`.padStart(places, "0") : "";
  return (value[0] < 0 && units ? "−" : "") + group(units / scale) + decimals;
};

/** The decimals that give at least so many significant figures. */
export const significantPlaces = (/** @type {Ratio} */ value, /** @type {number} */ figures) => {
  const [top, bottom] = size(value);
  let places = 0;
  while (top && top * tenTo(places) < bottom * tenTo(figures - 1)) places++;
  if (places && rounded([top, bottom], places)[0] === tenTo(figures)) places--;
  return places;
};

/** The decimals that are left when a value is rounded to `most` and loses its last zeros. */
const neededPlaces = (/** @type {Ratio} */ value, /** @type {number} */ most) => {
  const [units] = rounded(size(value), most);
  let zeros = 0;
  while (zeros < most && units % tenTo(zeros + 1) === 0n) zeros++;
  return most - zeros;
};

/** Typed digits without their last zeros. @type {(text: string) => string} */
export const trimmed = (text) => text.replace(/\.0*$|(\.\d*?[1-9])0+$/, "$1");

/** As an address spells it, in every language. @type {(value: Ratio) => string} */
export const plain = (value) => fixed(value, neededPlaces(value, 12), ".", String);

/** @type {(value: Ratio) => number} */
const precisePlaces = (value) =>
  neededPlaces(value, compare(value, ratio(1000)) < 0 ? significantPlaces(value, 8) : 4);

/** @type {(value: Ratio) => string} */
export const precise = (value) => fixed(value, precisePlaces(value));

/** @type {(value: Ratio) => string} */
export const equals = (value) =>
  `${compare(rounded(value, precisePlaces(value)), value) ? "≈" : "="} ${precise(value)}`;

/** @type {(value: Ratio, places: number) => string} */
export const percentText = (value, places) =>
  LANGUAGE.percent.replace("#", fixed(times(value, HUNDRED), places));

/** @type {(value: Ratio) => string} */
export const rate = (value) => percentText(value, neededPlaces(times(value, HUNDRED), 12));

/** @type {(value: Ratio) => number} */
export const chancePlaces = (value) => {
  if (!value[0] || !compare(value, ONE)) return 0;
  if (compare(value, ratio(1, 100)) >= 0) return 2;
  return compare(value, ratio(1, 10000)) >= 0 ? 4 : significantPlaces(times(value, HUNDRED), 2);
};

/** A chance never reads as certain unless it is. @type {(value: Ratio) => string} */
export const chanceText = (value) =>
  compare(value, ratio(99995, 100000)) >= 0 && compare(value, ONE) < 0
    ? withPlaces(LANGUAGE.over, { chance: rate(ratio(9999, 10000)) })
    : percentText(value, chancePlaces(value));

/** @type {(chance: Ratio) => number} */
export const oneInPlaces = ([top, bottom]) => significantPlaces([bottom, top], 3);

/** @type {(chance: Ratio) => string} */
export const oneIn = (chance) => fixed([chance[1], chance[0]], oneInPlaces(chance));

/** @type {(value: Ratio, places?: number) => string} */
export const timesText = (value, places = 2) => `${fixed(value, places)}×`;

/** An amount never reads as nothing when it is something. */
export const amountPlaces = (/** @type {Ratio} */ value, /** @type {number} */ places) =>
  value[0] && compare(size(value), [1n, tenTo(places)]) < 0 ? significantPlaces(value, 2) : places;

/** All the decimals of an amount that is already rounded, and at least `places`. */
export const fullPlaces = (/** @type {Ratio} */ value, /** @type {number} */ places) =>
  Math.max(places, neededPlaces(value, 18));

/** @type {(value: Ratio, places: number) => string} */
export const money = (value, places) => fixed(value, amountPlaces(value, places));

/** @type {(value: Ratio, places: number) => string} */
export const inFull = (value, places) => fixed(value, fullPlaces(value, places));

/** An amount whose sign is kept apart, since a currency's may come between. */
export const gain = (/** @type {Ratio} */ value, /** @type {number} */ places) => {
  const sign = value[0] ? (value[0] > 0 ? "+" : "−") : "";
  const digits = money(size(value), places);
  return { sign, digits, toString: () => sign + digits };
};

/** @type {(value: Ratio, places: number) => string} */
export const signed = (value, places) => `${gain(value, places)}`;

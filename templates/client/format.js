// Exact values as text, rounded once, as generator/formatting.py prints them.
/** @import { Ratio } from "./ratio.js" */
import { compare, decimal, HUNDRED, ONE, ratio, rounded, tenTo, times } from "./ratio.js";

/** @type {(value: Ratio) => Ratio} */
const size = ([top, bottom]) => [top < 0 ? -top : top, bottom];

/** @type {(whole: bigint | number) => string} */
export const grouped = (whole) => `${whole}`.replace(/\B(?=(\d{3})+$)/g, ",");

/** @type {(value: Ratio, places: number) => string} */
export const fixed = (value, places) => {
  const [units, scale] = rounded(size(value), places);
  const decimals = places ? `.${`${units % scale}`.padStart(places, "0")}` : "";
  return (value[0] < 0 && units ? "−" : "") + grouped(units / scale) + decimals;
};

/** @type {(value: Ratio, figures: number) => string} */
const significant = (value, figures) => {
  const [top, bottom] = size(value);
  let places = 0;
  while (top && top * tenTo(places) < bottom * tenTo(figures - 1)) places++;
  if (places && rounded([top, bottom], places)[0] === tenTo(figures)) places--;
  return fixed(value, places);
};

/** @type {(text: string) => string} */
export const trimmed = (text) => text.replace(/\.0*$|(\.\d*?[1-9])0+$/, "$1");

/** @type {(value: Ratio) => string} */
export const plain = (value) => trimmed(fixed(value, 12)).replace(/,/g, "");

/** @type {(value: Ratio) => string} */
export const precise = (value) =>
  trimmed(compare(value, ratio(1000)) < 0 ? significant(value, 8) : fixed(value, 4));

/** @type {(value: Ratio) => string} */
export const chanceText = (value) => {
  const percent = times(value, HUNDRED);
  if (!value[0] || !compare(value, ONE)) return `${fixed(percent, 0)}%`;
  if (compare(percent, ratio(1, 100)) < 0) return `${significant(percent, 2)}%`;
  const text = fixed(percent, compare(percent, ONE) < 0 ? 4 : 2);
  return text === "100.00" && compare(value, ONE) < 0 ? "over 99.99%" : `${text}%`;
};

/** @type {(chance: Ratio) => string} */
export const oneIn = ([top, bottom]) => significant([bottom, top], 3);

/** @type {(value: Ratio, places?: number) => string} */
export const timesText = (value, places = 2) => `${fixed(value, places)}×`;

/** @type {(value: Ratio) => string} */
export const rate = (value) => `${plain(times(value, HUNDRED))}%`;

/** @type {(value: Ratio, places: number) => string} */
export const money = (value, places) =>
  value[0] && compare(size(value), [1n, tenTo(places)]) < 0
    ? significant(value, 2)
    : fixed(value, places);

/** @type {(value: Ratio, places: number) => string} */
export const signed = (value, places) => (value[0] > 0 ? "+" : "") + money(value, places);

/** @type {(value: Ratio) => string} */
export const equals = (value) =>
  `${compare(decimal(precise(value)), value) ? "≈" : "="} ${precise(value)}`;

// Exact rationals. The denominator is positive, and nothing is reduced.

/** @typedef {[bigint, bigint]} Ratio */

/** @type {(top: number | bigint, bottom?: number | bigint) => Ratio} */
export const ratio = (top, bottom = 1) => [BigInt(top), BigInt(bottom)];

export const ONE = ratio(1);
export const HUNDRED = ratio(100);

/** @type {(places: number) => bigint} */
export const tenTo = (places) => 10n ** BigInt(places);

/** @type {(a: Ratio, b: Ratio) => Ratio} */
export const times = (a, b) => [a[0] * b[0], a[1] * b[1]];

/** @type {(a: Ratio, b: Ratio) => Ratio} */
export const over = (a, b) => [a[0] * b[1], a[1] * b[0]];

/** @type {(a: Ratio, b: Ratio) => Ratio} */
export const minus = (a, b) => [a[0] * b[1] - b[0] * a[1], a[1] * b[1]];

/** Has the sign of a − b. @type {(a: Ratio, b: Ratio) => number} */
export const compare = (a, b) => Number(minus(a, b)[0]);

/** For pixels, never for figures. @type {(value: Ratio) => number} */
export const approximate = (value) => Number(value[0]) / Number(value[1]);

/** @type {(text: string) => number} */
export const placesIn = (text) => /\.(\d*)/.exec(text)?.[1].length ?? 0;

/** The value of digits with a decimal point. @type {(text: string) => Ratio} */
export const decimal = (text) => [BigInt(text.replace(/\D/g, "")), tenTo(placesIn(text))];

/** Of a value that is not negative. @type {(value: Ratio, places: number, rule?: string) => Ratio} */
export const rounded = ([top, bottom], places, rule) => {
  const scale = tenTo(places);
  const whole = (top * scale) / bottom;
  const beyondHalf = 2n * ((top * scale) % bottom) - bottom;
  const up = rule !== "down" && (beyondHalf ? beyondHalf > 0 : rule !== "half-even" || whole % 2n);
  return [up ? whole + 1n : whole, scale];
};

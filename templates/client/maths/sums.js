// Adding fractions. A running total is kept in lowest terms, or its digits would pile up.
/** @import { Ratio } from "./ratio.js" */
import { minus, negated } from "./ratio.js";

/** @type {(a: bigint, b: bigint) => bigint} */
const greatestCommonDivisor = (a, b) => {
  while (b !== 0n) [a, b] = [b, a % b];
  return a < 0 ? -a : a;
};

/** @type {(value: Ratio) => Ratio} */
export const reduced = ([top, bottom]) => {
  const divisor = greatestCommonDivisor(top, bottom);
  return [top / divisor, bottom / divisor];
};

/** @type {(a: Ratio, b: Ratio) => Ratio} */
export const plus = (a, b) => reduced(minus(a, negated(b)));

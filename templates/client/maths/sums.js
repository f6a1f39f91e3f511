// Adding rationals, which needs them kept in lowest terms.
/** @import { Ratio } from "./ratio.js" */
import { minus } from "./ratio.js";

/** @type {(value: Ratio) => Ratio} */
export const reduced = ([top, bottom]) => {
  let [a, b] = [top < 0 ? -top : top, bottom];
  while (b) [a, b] = [b, a % b];
  return [top / a, bottom / a];
};

/** @type {(a: Ratio, b: Ratio) => Ratio} */
export const plus = (a, b) => reduced(minus(a, [-b[0], b[1]]));

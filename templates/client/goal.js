// A target multiplier, and the first cell that reaches it.
/** @import { Cell, Rules } from "./odds.js" */
/** @import { Ratio } from "./ratio.js" */
/** @import { Reader } from "./typed.js" */
import { ladderOf } from "./odds.js";
import { compare, decimal, ONE } from "./ratio.js";
import { readAmount } from "./typed.js";

/** @type {Reader} */
export const readTarget = (typed) => {
  const text = readAmount(typed.replace(/\s*[x×]$/i, ""));
  return text && compare(decimal(text), ONE) > 0 ? text : undefined;
};

/** @type {(rules: Rules, mines: number, target: Ratio) => Cell | undefined} */
export const firstReaching = (rules, mines, target) =>
  ladderOf(rules, mines).find(({ price }) => price && compare(price.shown, target) >= 0);

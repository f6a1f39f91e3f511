// What a bet is paid.
/** @import { Price, Rules } from "./odds.js" */
/** @import { Ratio } from "./ratio.js" */
import { rounded, times } from "./ratio.js";

/** @type {(wager: { rules: Rules, bet: Ratio, places: number }, price: Price) => Ratio} */
export const payout = ({ rules, bet, places }, price) =>
  rounded(times(bet, price.paid), places, rules.rounding);

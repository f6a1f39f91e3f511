// What a bet is paid, as generator/odds/rules.py works it out.
/** @import { Price, Rules } from "./odds.js" */
/** @import { Ratio } from "./ratio.js" */
import { compare, decimal, minus, ratio, rounded, times } from "./ratio.js";

/** @typedef {{ rules: Rules, bet: Ratio, places: number }} Wager */

/** A printed payout misleads when it hides more than this share of the profit. */
const MISLEADING_SHARE = ratio(1, 50);

/**
 * The most that a round pays, if this one would pass it.
 * @type {(wager: Wager, price: Price) => Ratio | undefined}
 */
export const limitReached = ({ rules, bet }, price) => {
  const limit = rules.maxWin && !price.free ? decimal(rules.maxWin) : undefined;
  return limit && compare(times(bet, price.paid), limit) > 0 ? limit : undefined;
};

/**
 * The bet times the multiplier, then the limit, then the game's rounding if that is known.
 * @type {(wager: Wager, price: Price) => Ratio}
 */
export const winnings = (wager, price) => {
  const { payoutDecimals, payoutRounding, rounding } = wager.rules;
  const won = limitReached(wager, price) ?? times(wager.bet, price.paid);
  if (!payoutDecimals || price.free) return won;
  return rounded(won, Number(payoutDecimals), payoutRounding ?? rounding);
};

/** The winnings as printed. @type {(wager: Wager, price: Price) => Ratio} */
export const payout = (wager, price) => {
  const { payoutDecimals, payoutRounding, rounding } = wager.rules;
  const won = winnings(wager, price);
  return payoutDecimals ? won : rounded(won, wager.places, payoutRounding ?? rounding);
};

/** @type {(a: Ratio, b: Ratio) => Ratio} */
export const distance = (a, b) => (compare(a, b) < 0 ? minus(b, a) : minus(a, b));

/**
 * The exact payout, where the printed one hides much of the profit, as 0.10 does of 0.101.
 * @type {(wager: Wager, price: Price) => Ratio | undefined}
 */
export const misleadingPayout = (wager, price) => {
  const exact = winnings(wager, price);
  const tolerated = times(distance(exact, wager.bet), MISLEADING_SHARE);
  return compare(distance(exact, payout(wager, price)), tolerated) > 0 ? exact : undefined;
};

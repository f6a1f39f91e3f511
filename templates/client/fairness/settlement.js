// What can be said of a payout, as generator/fairness/payouts.py says it.
/** @import { View } from "../ui/dom.js" */
/** @import { GameRules } from "../tools/offer.js" */
/** @import { Ratio } from "../maths/ratio.js" */

import { cellOf, offers } from "../maths/odds.js";
import { distance, winnings } from "../maths/payout.js";
import { compare, decimal, isZero, placesIn, rounded, times, unitAt } from "../maths/ratio.js";
import { inFull, trimmed } from "../ui/format.js";
import { fromTyped } from "../ui/language.js";
import { readAmount, TWO_WAYS } from "../ui/typed.js";

const LEAST_PLACES = 2;
const WALLET_PLACES = 8;
/** A casino that works in floating point is right to about 14 figures. */
const SURE_FIGURES = 13;

/**
 * As a bet is read, but to the 18 decimals that some casinos pay.
 * @type {(typed: string) => string | undefined}
 */
const readLongAmount = (typed) => {
  const [, start = typed, further = ""] = /^(.*[.,]\d{8})(\d{1,10})$/.exec(typed) ?? [];
  const text = readAmount(start);
  return text && text + further;
};

/** @type {(paidText: string, due: Ratio, rules: GameRules) => string} */
export const judge = (paidText, due, rules) => {
  const paid = decimal(paidText);
  const gap = distance(paid, due);
  const isWithin = (/** @type {Ratio} */ bound) => compare(gap, bound) < 0;
  if (isZero(gap)) return "agrees";
  if (isZero(paid)) return "unpaid";
  const places = Math.max(placesIn(paidText), LEAST_PLACES);
  if (isWithin(unitAt(places)) || isWithin(times(due, unitAt(SURE_FIGURES)))) return "near";
  if (compare(paid, due) > 0) return "more";
  if (compare(gap, unitAt(WALLET_PLACES)) === 0) return "wallet";
  if (rules.upperBound) return "bounded";
  if (rules.statedAmount && compare(due, decimal(rules.statedAmount)) > 0) return "limited";
  const mayBeRounded = !rules.payoutDecimals && isWithin(unitAt(placesIn(trimmed(paidText))));
  return rules.assumed || mayBeRounded ? "assumed" : "short";
};

/**
 * The bet and the payout in their plain spelling, and what to tell the reader of them.
 * @type {(betTyped: string, payoutTyped: string) => { bet?: string, paid?: string, notes: View }}
 */
export const readMoney = (betTyped, payoutTyped) => {
  const typed = [betTyped, payoutTyped].map((text) => fromTyped(text.trim()));
  const [bet, paid] = typed.map(readLongAmount);
  const printed = (/** @type {string | undefined} */ text) =>
    text && inFull(decimal(text), LEAST_PLACES);
  const notes = {
    "money-bad": (typed[0] && !bet) || (typed[1] && !paid),
    "money-ambiguous": bet && paid && typed.some((text) => TWO_WAYS.test(text)),
    "bet-read": printed(bet),
    "payout-read": printed(paid),
  };
  return { bet, paid, notes };
};

/**
 * @param {GameRules | undefined} rules
 * @param {{ mines: number, picks: number, lost: boolean }} play
 * @param {string} bet
 * @param {string} paid
 * @returns {View}
 */
export const settle = (rules, { mines, picks, lost }, bet, paid) => {
  if (lost) return { "paid-for-loss": Number(paid) > 0 };
  const price = rules && offers(rules, mines, picks) && cellOf(rules, mines, picks).price;
  if (!price) return { "paid-unknown": true };
  const due = winnings({ rules, bet: decimal(bet), places: LEAST_PLACES }, price);
  const verdict = judge(paid, due, rules);
  return {
    [`paid-${verdict}`]: true,
    due: inFull(rounded(due, Math.max(WALLET_PLACES, placesIn(paid))), LEAST_PLACES),
    "stated-limit": ["short", "limited"].includes(verdict) && rules.statedLimit,
  };
};

// Games that do not match, yet are not ruled out, as generator/blocks/which_rtp.py weighs them.
/** @import { Reading } from "../maths/inference.js" */
/** @import { Rules } from "../maths/odds.js" */

import { disagreement, ROUNDINGS, spanOf } from "../maths/inference.js";
import { offers } from "../maths/odds.js";
import { compare, fromPercent } from "../maths/ratio.js";

/**
 * What is not sure of a game. RTPs are percentages.
 * @typedef {object} Doubts
 * @property {boolean} [assumed] No source gives its rounding.
 * @property {boolean} [varies] A casino may run it at another RTP.
 * @property {string} [lowest] The least RTP of its larger bets.
 * @property {string[][]} [earlier] Each RTP that it had, and how to name it.
 */

/** @type {(rules: Rules, doubts: Doubts) => string[]} */
const roundingsOf = (rules, { assumed }) => (assumed ? ROUNDINGS : [rules.rounding]);

/** @type {(rules: Rules, rtp: string, doubts: Doubts, readings: Reading[]) => boolean} */
const shows = (rules, rtp, doubts, readings) => {
  const table = rtp === rules.rtp ? rules.table : {};
  return roundingsOf(rules, doubts).some((rounding) =>
    readings.every((reading) => !disagreement({ ...rules, rtp, rounding, table }, reading)),
  );
};

/**
 * The name of the condition on which a game would match after all, or "ruled-out".
 * @type {(rules: Rules, doubts: Doubts, readings: Reading[]) => string}
 */
export const standingOf = (rules, doubts, readings) => {
  if (!readings.every(({ mines, picks }) => offers(rules, mines, picks))) return "ruled-out";
  const spans = roundingsOf(rules, doubts).flatMap((rounding) =>
    spanOf(readings, rules.tiles, rules.decimals, rounding),
  );
  /** @type {(least: string, most: string) => boolean} */
  const allows = (least, most) =>
    spans.some(
      ({ low, high }) =>
        compare(low, fromPercent(most)) <= 0 && compare(high, fromPercent(least)) > 0,
    );
  if (shows(rules, rules.rtp, doubts, readings)) return "if-rounded";
  if (doubts.lowest && allows(doubts.lowest, rules.rtp)) return "if-large";
  return doubts.varies && allows("0", "100") ? "if-set" : "ruled-out";
};

/**
 * The names of a game's earlier RTPs that would show these readings.
 * @type {(rules: Rules, doubts: Doubts, readings: Reading[]) => string[]}
 */
export const earlierMatches = (rules, doubts, readings) =>
  (doubts.earlier ?? [])
    .filter(([rtp]) => shows(rules, rtp, doubts, readings))
    .map(([, name]) => name);

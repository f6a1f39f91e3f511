// The one state behind every control, and how a change becomes the next state.
/** @import { Texts } from "./address.js" */
/** @import { View } from "./dom.js" */
/** @import { Cell, Rules } from "./odds.js" */
/** @import { Ratio } from "./ratio.js" */
/** @import { Reader } from "./typed.js" */
import { chanceText, fixed, rate, timesText, trimmed } from "./format.js";
import { cellOf, rtpOf } from "./odds.js";
import { decimal, placesIn } from "./ratio.js";
import { readAmount, readChoice, readRtp, readWhole, TWO_WAYS } from "./typed.js";

/**
 * @typedef {object} State
 * @property {Texts} texts Every input, in its plain spelling.
 * @property {View} notes What to tell the reader about the last change.
 * @property {Rules} rules
 * @property {Cell} cell
 * @property {Ratio} bet
 * @property {number} places The bet's own decimals.
 */

/**
 * An input that cannot be used leaves its last good value, and a note.
 * @param {Texts} before
 * @param {Texts} changes
 * @param {Rules[]} operators
 * @param {Record<string, Reader>} readers For a tool's own inputs.
 * @returns {State}
 */
export const apply = (before, changes, operators, readers) => {
  const texts = { ...before };
  /** @type {View} */
  const notes = {};
  /** @type {(name: string, read: Reader) => boolean} */
  const take = (name, read) => {
    const typed = changes[name]?.trim();
    const text = typed === undefined ? typed : read(typed);
    if (text === undefined) notes[`${name}-bad`] = name in changes;
    else {
      texts[name] = text;
      notes[`${name}-ambiguous`] = TWO_WAYS.test(typed);
      notes[`${name}-plain`] = trimmed(text);
    }
    return text !== undefined;
  };

  take("operator", readChoice(["", ...operators.map((each) => each.id)]));
  const rounding = take("rounding", readChoice(["half-up", "down", "half-even"]));
  const sized = take("tiles", readWhole(4, 100));
  if (take("rtp", readRtp) || ((rounding || sized) && !changes.operator)) texts.operator = "";
  const rules = operators.find((each) => each.id === texts.operator) ?? {
    id: "",
    label: `${texts.rtp.replace("%", "")}% RTP`,
    rtp: texts.rtp,
    tiles: +texts.tiles,
    least: 1,
    most: +texts.tiles - 1,
    rounding: texts.rounding,
    decimals: 2,
  };

  take("mines", readWhole(rules.least, rules.most));
  const mines = Math.min(Math.max(+texts.mines, rules.least), rules.most);
  take("picks", readWhole(0, rules.tiles - mines));
  const picks = Math.min(+texts.picks, rules.tiles - mines);
  notes["mines-moved"] = mines !== +texts.mines;
  notes["picks-lowered"] = picks !== +texts.picks && !notes["picks-bad"];
  take("bet", readAmount);
  for (const name in readers) take(name, readers[name]);

  const game = { rtp: rules.rtp || texts.rtp, rounding: rules.rounding, tiles: `${rules.tiles}` };
  return {
    texts: { ...texts, ...game, mines: `${mines}`, picks: `${picks}` },
    notes,
    rules,
    cell: cellOf(rules, mines, picks),
    bet: decimal(texts.bet),
    places: Math.max(2, placesIn(texts.bet)),
  };
};

/** The figures that every block may name. @type {(state: State) => View} */
export const naming = ({ rules, cell: { mines, picks, chance, price }, bet, places }) => ({
  operator: rules.label,
  rtp: price && rate(rtpOf(rules)),
  priced: !!price,
  custom: !rules.id,
  excluded: rules.excluded,
  tiles: rules.tiles,
  mines,
  picks,
  "least-mines": rules.least,
  "most-mines": rules.most,
  "most-picks": rules.tiles - mines,
  chance: chanceText(chance),
  multiplier: price && timesText(price.shown, rules.decimals),
  bet: fixed(bet, places),
});

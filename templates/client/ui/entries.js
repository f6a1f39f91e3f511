// Figures as table cells, as generator/blocks/cells.py makes them.
/** @import { View } from "./dom.js" */
/** @import { Cell, Rules } from "../maths/odds.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { Entry } from "./table.js" */

import { placesIn, times } from "../maths/ratio.js";
import { chancePlaces, chanceText, timesText } from "./format.js";

const MOST_PADDING = 8;

/**
 * A cell that departs from the formula shows its real return.
 * @type {(rules: Rules, cell: Cell) => Entry}
 */
export const multiplierEntry = (rules, { chance, price }) => {
  if (!price) return ["—"];
  const departs = price.mark === "capped" || price.mark === "overridden";
  const realReturn = departs ? chanceText(times(chance, price.paid)) : "";
  return [timesText(price.shown, rules.decimals), price.mark, realReturn];
};

/**
 * A column whose decimal points line up: each class pads out a count of missing decimals.
 * @param {[string, number?][]} figures Each text, and its decimals if it is a number.
 * @returns {Entry[]}
 */
export const linedUp = (figures) => {
  const most = Math.max(...figures.map(([, places]) => places ?? 0));
  return figures.map(([text, places = most]) => {
    const missing = Math.min(most - places, MOST_PADDING);
    if (!missing) return [text, ""];
    // A whole number lacks the point as well.
    return [text, places ? `p${missing}` : `p${missing} whole`];
  });
};

/** @type {(chances: (Ratio | undefined)[]) => Entry[]} */
export const chanceColumn = (chances) =>
  linedUp(chances.map((each) => (each ? [chanceText(each), chancePlaces(each)] : ["—"])));

/** For a publisher's own module that has only English text. @type {(texts: string[]) => Entry[]} */
export const aligned = (texts) =>
  linedUp(texts.map((text) => (/\d/.test(text) ? [text, placesIn(text)] : [text])));

/** @type {(columns: Entry[][]) => Entry[][]} */
export const fromColumns = (columns) => columns[0].map((_, at) => columns.map((each) => each[at]));

/** Which marks a table's key must explain. @type {(cells: Cell[]) => View} */
export const marks = (cells) =>
  Object.fromEntries(cells.map(({ price }) => [`has-${price?.mark}`, true]));

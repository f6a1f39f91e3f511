// Figures as table cells, as generator/render/blocks/entries.py makes them.
/** @import { View } from "./dom.js" */
/** @import { Cell, Rules } from "./odds.js" */
/** @import { Entry } from "./table.js" */
import { chanceText, timesText } from "./format.js";
import { placesIn, times } from "./ratio.js";

/** A cell that departs from the formula shows its real return. */
export const multiplierEntry = (
  /** @type {Rules} */ rules,
  /** @type {Cell} */ { chance, price },
) =>
  /** @type {Entry} */ (
    price
      ? [
          timesText(price.shown, rules.decimals),
          price.mark,
          price.mark && price.mark !== "edge" ? chanceText(times(chance, price.paid)) : "",
        ]
      : ["—"]
  );

/** A column whose decimal points line up. @type {(texts: string[]) => Entry[]} */
export const aligned = (texts) => {
  const most = Math.max(...texts.map(placesIn));
  return texts.map((text) => {
    const places = placesIn(text);
    const short = /\d/.test(text) && Math.min(most - places, 8);
    return [text, short ? `p${short}${places ? "" : " whole"}` : ""];
  });
};

/** @type {(columns: Entry[][]) => Entry[][]} */
export const fromColumns = (columns) => columns[0].map((_, at) => columns.map((each) => each[at]));

/** Which marks a table's key must explain. @type {(cells: Cell[]) => View} */
export const marks = (cells) =>
  Object.fromEntries(cells.map(({ price }) => [`has-${price?.mark}`, true]));

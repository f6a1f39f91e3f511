// An RTP that falls as the bet grows, as generator/blocks/calculator.py tells it.
/** @import { View } from "../ui/dom.js" */
/** @import { Ratio } from "../maths/ratio.js" */
/** @import { State } from "../ui/state.js" */

import { cellOf, rtpOf } from "../maths/odds.js";
import { compare, decimal, HUNDRED, minus, ONE, over, rounded } from "../maths/ratio.js";
import { fixed, precise, rate, significantPlaces } from "../ui/format.js";

/** Cut short, so that the bet which is shown is within the limit. @type {(bet: Ratio) => string} */
const betText = (bet) => {
  const usualPlaces = compare(bet, HUNDRED) >= 0 ? 0 : 2;
  const places = compare(bet, ONE) >= 0 ? usualPlaces : significantPlaces(bet, 2);
  return fixed(rounded(bet, places, "down"), places);
};

/** @type {(state: State) => View} */
export const scaling = ({ rules, cell: { mines, picks, price } }) => {
  /** @type {View} */
  const view = {};
  // Both limits were given for the game's own RTP.
  if (!price || !picks || rules.typed) return view;
  if (rules.fullRtpUntil && price.mark !== "overridden" && compare(price.paid, ONE) > 0) {
    const [profit, currency] = rules.fullRtpUntil;
    const bet = over(decimal(profit), minus(price.paid, ONE));
    view["full-bet"] = `${betText(bet)} ${currency}`.trim();
  }
  if (rules.lowestRtp) {
    const lowest = { ...rules, rtp: rules.lowestRtp, table: {} };
    const least = cellOf(lowest, mines, picks).price ?? price;
    view["lowest-rtp"] = rate(rtpOf(lowest));
    view["lowest-multiplier"] = `${precise(least.paid)}×`;
    view["upper-bound"] = false;
  }
  return view;
};

// Numbers as readers type them. Each reader gives one plain spelling, or nothing.

import { compare, decimal, HUNDRED, ONE, ratio, times } from "../maths/ratio.js";
import { plain } from "./format.js";

/** @typedef {(text: string) => string | undefined} Reader */

/** `1,000` is taken as a thousand and `1.000` as one, and the reader is told. */
export const TWO_WAYS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** @type {Reader} */
export const readAmount = (typed) => {
  let text = typed.replace(/[\s'’](?=\d{3}\b)/g, "");
  if (/^[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d*)?$/.test(text)) text = text.replace(/,/g, "");
  else if (/^[1-9]\d{0,2}\.\d{3}((\.\d{3})+(,\d*)?|,\d*)$/.test(text))
    text = text.replace(/\./g, "");
  const parts = /^(?=.*\d)(\d{0,12})(?:[.,](\d{0,8}))?$/.exec(text);
  return parts ? BigInt(parts[1]) + (parts[2] ? `.${parts[2]}` : "") : undefined;
};

/** @type {(least: number, most: number) => Reader} */
export const readWhole = (least, most) => (typed) => {
  const text = readAmount(typed) ?? "";
  return /^\d+$/.test(text) && +text >= least && +text <= most ? text : undefined;
};

/** @type {(known: string[]) => Reader} */
export const readChoice = (known) => (typed) =>
  known.find((each) => each.toLowerCase() === typed.toLowerCase());

/** @type {Reader} */
export const readPercent = (typed) => {
  const text = readAmount(typed.replace(/\s*%$/, "").replace(",", "."));
  return text && +text > 0 && compare(decimal(text), HUNDRED) <= 0 ? text : undefined;
};

/** 0.97 is 97%. A bare 1 to 2 could be a house edge, and is refused. @type {Reader} */
export const readRtp = (typed) => {
  const text = readPercent(typed);
  if (!text) return;
  let value = decimal(text);
  const low = () => compare(value, ratio(2)) <= 0;
  if (!typed.includes("%") && low()) {
    if (compare(value, ONE) >= 0) return;
    value = times(value, HUNDRED);
  }
  return plain(value) + (low() ? "%" : "");
};

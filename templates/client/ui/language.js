// How the page's language writes figures. The build puts PAGE_LANGUAGE before every script.

/**
 * @typedef {object} Language
 * @property {string} decimal
 * @property {string} group
 * @property {[number, number]} grouping The digits in the last group, and in each before it.
 * @property {string} percent With # for the number.
 * @property {string} plurals Which form each count up to 199 takes; empty for English's rule.
 * @property {string} over
 * @property {string} under
 * @property {string} atRtp
 * @property {string} gameAtRtp
 */

/** @type {Language} */
export const LANGUAGE = Reflect.get(globalThis, "PAGE_LANGUAGE");

/** Fills each {placeholder}. @type {(message: string, places: Record<string, string>) => string} */
export const withPlaces = (message, places) =>
  message.replace(/\{(\w+)\}/g, (_, name) => places[name]);

/** Which of a message's plural forms a count takes. @type {(count: number) => number} */
export const pluralForm = (count) => {
  // From 100 up, a plural rule goes by the last two digits.
  const form = LANGUAGE.plurals[count < 100 ? count : 100 + (count % 100)];
  if (form) return Number(form);
  return count === 1 ? 0 : 1;
};

/** A number as an address spells it, for a field. @type {(plain: string) => string} */
export const toTyped = (plain) => plain.replace(".", LANGUAGE.decimal);

/** A typed number, with the marks that English would use. @type {(typed: string) => string} */
export const fromTyped = (typed) => {
  if (LANGUAGE.decimal === ".") return typed;
  const groupsByPoint = LANGUAGE.group === "." || typed.includes(",");
  const swap = (/** @type {string} */ mark) => (mark === "," ? "." : ",");
  return groupsByPoint ? typed.replace(/[.,]/g, swap) : typed;
};

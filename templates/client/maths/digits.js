// Numbers that come with an exponent, such as 1.5e-7, written out in plain digits.

const WITH_EXPONENT = /^(\d+)(?:[.,](\d*))?e([-+]?\d{1,3})$/i;

/** Any other text is left as it is. @type {(text: string) => string} */
export const withoutExponent = (text) => {
  const [, whole, decimals = "", exponent] = WITH_EXPONENT.exec(text) ?? [];
  if (!whole) return text;
  const point = whole.length + Number(exponent);
  const digits = whole + decimals;
  if (point <= 0) return `0.${"0".repeat(-point)}${digits}`;
  if (point >= digits.length) return digits.padEnd(point, "0");
  return `${digits.slice(0, point)}.${digits.slice(point)}`;
};

/** Adds zeros up to so many decimals. @type {(text: string, places: number) => string} */
export const padded = (text, places) => {
  const [whole, decimals = ""] = text.split(".");
  return `${whole}.${decimals.padEnd(places, "0")}`;
};

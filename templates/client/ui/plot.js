// The geometry that every chart shares with generator/blocks/plot.py.

/** Across and up, each from 0 to 1. @typedef {[number, number]} Point */

/** @type {(at: Point) => string} */
export const point = ([across, up]) =>
  `${Math.round(120 + across * 2960) / 10} ${Math.round(1640 - up * 1440) / 10}`;

/** @type {(points: Point[]) => string} */
export const stems = (points) => points.map((at) => `M${point(at)}V164`).join("");

/** The even power of ten that a log axis needs to hold these. @type {(values: [bigint, bigint][]) => number} */
export const decadesFor = (values) => {
  const digits = Math.max(...values.map(([top, bottom]) => `${top / bottom}`.length));
  return digits + (digits % 2);
};

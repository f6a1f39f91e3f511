// The geometry that every chart shares with generator/render/blocks/plot.py.

/** Across and up, each from 0 to 1. @typedef {[number, number]} Point */

/** @type {(at: Point) => string} */
export const point = ([across, up]) =>
  `${Math.round(12 + across * 296)} ${Math.round(164 - up * 144)}`;

/** @type {(points: Point[]) => string} */
export const stems = (points) => points.map((at) => `M${point(at)}V164`).join("");

/** The even power of ten that a log axis needs to hold these. @type {(values: [bigint, bigint][]) => number} */
export const decadesFor = (values) => {
  const digits = Math.max(...values.map(([top, bottom]) => `${top / bottom}`.length));
  return digits + (digits % 2);
};

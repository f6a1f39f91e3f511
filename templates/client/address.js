// The state in the address's fragment, which no server sees, and in the links between pages.
import { all } from "./dom.js";

/** @typedef {Record<string, string>} Texts */

export const CARRIED = ["operator", "rtp", "rounding", "tiles", "mines", "picks", "bet"];

/** @type {() => Texts} */
export const readAddress = () =>
  Object.fromEntries(
    new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : location.search),
  );

/** @type {(texts: Texts, keys: string[]) => string} */
export const fragment = (texts, keys) =>
  `${new URLSearchParams(keys.filter((key) => texts[key]).map((key) => [key, texts[key]]))}`;

/** A page about one game or one mine count keeps its own. @type {(texts: Texts) => void} */
export const carry = (texts) => {
  for (const link of all(document, "a[data-carry]")) {
    const path = link.getAttribute("href")?.split("#")[0] ?? "";
    const own = /\/(operators|rtp)\/[^/]+\/$/.test(path)
      ? CARRIED.slice(0, 4)
      : CARRIED.slice(4, /\/mines\/\d+\/$/.test(path) ? 6 : 4);
    const state = fragment(
      texts,
      CARRIED.filter((key) => !own.includes(key)),
    );
    link.setAttribute("href", state ? `${path}#${state}` : path);
  }
};

// Which RTP: rows of readings, and what they allow.
/** @import { View } from "./dom.js" */
/** @import { Reading } from "./inference.js" */
/** @import { Rules } from "./odds.js" */
/** @import { Ratio } from "./ratio.js" */
import { all, controls, enhance, one } from "./dom.js";
import { connect } from "./form.js";
import { chanceText, fixed } from "./format.js";
import { disagreement, greatest, mostTelling, smallest, spanOf } from "./inference.js";
import { compare, decimal, HUNDRED, ONE, placesIn, times } from "./ratio.js";
import { reduced } from "./sums.js";
import { readAmount, readWhole } from "./typed.js";

const MOST_READINGS = 12;

/** @type {(value: Ratio, places: number) => string} */
const percentText = (value, places) => `${fixed(times(value, HUNDRED), places)}%`;

/** @type {(value: Ratio) => string} */
const fractionText = (value) => reduced(value).join("/").replace(/\/1$/, "");

/** @type {(readings: Reading[], tiles: number, places: number, operators: Rules[]) => View} */
const findings = (readings, tiles, places, operators) => {
  const spans = ["half-up", "down", "half-even"].flatMap((rule) =>
    spanOf(readings, tiles, places, rule),
  );
  /** @type {string[][]} */
  const groups = [[], [], []];
  for (const rules of operators.filter((each) => each.rtp && each.tiles === tiles)) {
    const worst = Math.max(...readings.map((reading) => disagreement(rules, reading)));
    groups[worst].push(rules.choice?.[1] ?? "");
  }
  const [matches, near, ruledOut] = groups.map((names) => names.join(", "));
  /** @type {View} */
  const view = {
    matches,
    "near-matches": near,
    "ruled-out": ruledOut,
    "any-match": matches + near,
  };
  if (!spans.length) return view;
  for (const { rule, low, high, hasLow, hasHigh } of spans) {
    const between = ` ${hasLow ? "≤" : "<"} RTP ${hasHigh ? "≤" : "<"} `;
    view[rule] = percentText(low, 4) + between + percentText(high, 4);
    view[`${rule}-exact`] = fractionText(low) + between + fractionText(high);
  }
  const lowest = smallest(spans.map((span) => span.low));
  const next = mostTelling(spans, tiles, places);
  return {
    ...view,
    explained: true,
    generous: compare(lowest, ONE) > 0,
    lowest: percentText(lowest, 2),
    highest: percentText(greatest(spans.map((span) => span.high)), 2),
    "next-mines": next?.mines,
    "next-picks": next?.picks,
    "next-chance": next && chanceText(next.chance),
  };
};

/** @type {(rows: string[][], tiles: number, operators: Rules[]) => View} */
const judge = (rows, tiles, operators) => {
  /** @type {View} */
  const view = {};
  /** @type {Reading[]} */
  const readings = [];
  let places = 2;
  for (const row of rows.filter((each) => each[2])) {
    const mines = Number(readWhole(1, tiles - 1)(row[0]));
    const picks = Number(readWhole(1, tiles - mines)(row[1]));
    const typed = row[2].replace(/^[x×]\s*|\s*[x×]$/i, "");
    const text = readAmount(typed) ?? "0";
    if (/^[1-9]\d{0,2},\d{3}$/.test(typed)) view.grouped = text;
    if (picks && +text) {
      readings.push({ mines, picks, shown: decimal(text) });
      places = Math.max(places, placesIn(text));
    } else view["reading-bad"] = true;
  }
  if (!readings.length) return view;
  return { ...view, answered: true, ...findings(readings, tiles, places, operators) };
};

enhance("which-rtp", (root, settings) => {
  const list = one(root, "[data-readings]");
  const [add] = controls(root, "[data-add]");
  const pattern = one(list, "fieldset").cloneNode(true);
  // In the address, `seen=3_6_2.30*10_2_2.77`.
  const typedRows = () =>
    all(list, "fieldset")
      .map((row) => controls(row, "input").map(({ value }) => value.replace(/[_*]/g, "?").trim()))
      .map((row) => row.join("_"))
      .join("*");
  /** @type {View} */
  let latest = {};

  const change = connect(
    root,
    settings,
    ({ texts, rules, cell: { mines, picks, price } }) => {
      const shown = price ? fixed(price.shown, Math.max(2, rules.decimals)).replace(/,/g, "") : "";
      const seen = texts.seen || `${mines}_${picks}_${shown}`;
      const rows = seen.split("*").map((row) => row.split("_"));
      if (seen !== typedRows()) {
        list.replaceChildren(...rows.map(() => pattern.cloneNode(true)));
        controls(list, "input").forEach((field, at) => {
          field.value = rows.flat()[at];
        });
      }
      add.disabled = rows.length >= MOST_READINGS;
      latest = judge(rows, rules.tiles, settings.operators);
      return { ...latest, example: !texts.seen && shown };
    },
    {
      seen: (text) => {
        const rows = text.split("*");
        const sound =
          rows.length <= MOST_READINGS && rows.every((row) => row.split("_").length === 3);
        return sound || !text ? text : undefined;
      },
    },
  );

  list.oninput = () => change({ seen: typedRows() });
  list.onclick = ({ target }) => {
    const row = /** @type {Element} */ (target).closest("[data-remove]")?.closest("fieldset");
    if (!row) return;
    row.remove();
    change({ seen: typedRows() || "__" });
    add.focus();
  };
  add.onclick = () => {
    change({ seen: `${typedRows()}*${latest["next-mines"] ?? ""}_${latest["next-picks"] ?? ""}_` });
    controls(list, "input").at(-3)?.focus();
  };
});

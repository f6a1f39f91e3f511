// Tables of mines × picks: the summary and the full table.
/** @import { Follower } from "./board.js" */
/** @import { Cell } from "./odds.js" */
/** @import { State } from "./state.js" */
/** @import { Entry } from "./table.js" */
import { all, attribute, controls, one } from "./dom.js";
import { marks, multiplierEntry } from "./entries.js";
import { chanceText, fixed } from "./format.js";
import { cellOf, offers, range } from "./odds.js";
import { payout } from "./payout.js";
import { drawColumns, drawRows } from "./table.js";

const SHADES = [2n, 10n, 100n, 10000n];

/** @type {Follower} */
export const drawMatrix = (state, root) => {
  const { rules, cell: chosen } = state;
  const sample = root.dataset.sample?.split(",").map(Number);
  const wanted = (/** @type {number} */ count) => !sample || sample.includes(count);
  const counts = range(rules.least, rules.most).filter((n) => wanted(n) || n === rules.least);
  const columns = range(1, rules.tiles - rules.least).filter(wanted);
  const mode = rules.rtp ? (controls(root, ":checked")[0]?.value ?? "multiplier") : "chance";
  /** @type {Cell[]} */
  const cells = [];

  /** @type {(mines: number, picks: number) => Entry} */
  const entry = (mines, picks) => {
    if (!offers(rules, mines, picks)) return ["—", "none"];
    const cell = cellOf(rules, mines, picks);
    const { chance, price } = cell;
    const shade = SHADES.filter((oneIn) => chance[0] * oneIn >= chance[1]).length;
    const classes = `s${shade}${mines === chosen.mines && picks === chosen.picks ? " chosen" : ""}`;
    if (!price || mode === "chance") return [chanceText(chance), classes];
    cells.push(cell);
    const [text, mark, real] = multiplierEntry(rules, cell);
    return [
      mode === "payout" ? fixed(payout(state, price), state.places) : text,
      `${classes} ${mark}`.trim(),
      [sample && chanceText(chance), real].filter(Boolean).join(" · "),
    ];
  };

  drawColumns(root, columns);
  drawRows(
    one(root, "tbody"),
    counts.map((mines) => [[mines], ...columns.map((picks) => entry(mines, picks))]),
  );
  return { ...marks(cells), [`by-${mode}`]: true };
};

/** The full table's one tab stop is the chosen cell. @type {(state: State, table: HTMLElement) => void} */
export const placeStop = ({ rules, cell: { mines, picks } }, table) => {
  for (const node of all(table, "[tabindex]")) {
    attribute(node, "tabindex");
    attribute(node, "aria-selected");
  }
  const stop = all(table, "tbody tr")[mines - rules.least].children[picks || 1];
  attribute(stop, "tabindex", 0);
  attribute(stop, "aria-selected", picks > 0);
};

// The boards that reach a multiplier, or that keep a chance.
import { enhance, one } from "./dom.js";
import { aligned, fromColumns, marks, multiplierEntry } from "./entries.js";
import { connect } from "./form.js";
import { chanceText, precise, rate } from "./format.js";
import { firstReaching, readTarget } from "./goal.js";
import { ladderOf, mineCounts } from "./odds.js";
import { compare, decimal, HUNDRED, ONE, over, times } from "./ratio.js";
import { drawRows } from "./table.js";
import { readChoice, readPercent } from "./typed.js";

enhance("target", (root, settings) =>
  connect(
    root,
    settings,
    ({ rules, texts }) => {
      const byChance = texts.aim === "chance";
      const target = decimal(texts.target);
      const least = over(decimal(texts.least), HUNDRED);
      /** The most picks that still keep the least chance. */
      const deepest = (/** @type {number} */ mines) =>
        ladderOf(rules, mines)
          .filter((cell) => compare(cell.chance, least) >= 0)
          .pop();
      const cells = mineCounts(rules)
        .flatMap((mines) => (byChance ? deepest(mines) : firstReaching(rules, mines, target)) ?? [])
        .filter((cell) => cell.price)
        .sort((a, b) => compare(b.chance, a.chance));
      const richest = [...cells].sort((a, b) =>
        compare(b.price?.shown ?? ONE, a.price?.shown ?? ONE),
      );
      const [best] = byChance ? richest : cells;
      const rows = fromColumns([
        cells.map((cell) => [cell.mines]),
        cells.map((cell) => [cell.picks]),
        aligned(cells.map((cell) => chanceText(cell.chance))),
        cells.map((cell) => multiplierEntry(rules, cell)),
        aligned(cells.map((cell) => chanceText(times(cell.chance, cell.price?.paid ?? ONE)))),
      ]);
      drawRows(one(root, "tbody"), rows);
      const view = { "by-chance": byChance, goal: byChance ? rate(least) : `${precise(target)}×` };
      if (!best?.price) return view;
      return {
        ...view,
        ...marks(cells),
        found: true,
        "best-mines": best.mines,
        "best-picks": best.picks,
        "best-chance": chanceText(best.chance),
        "best-multiplier": multiplierEntry(rules, best)[0],
        short: !byChance && compare(best.price.paid, target) < 0,
        really: `${precise(best.price.paid)}×`,
      };
    },
    { aim: readChoice(["multiplier", "chance"]), target: readTarget, least: readPercent },
  ),
);

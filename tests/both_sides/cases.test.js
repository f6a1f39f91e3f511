// The client's side of cases.json. Run it with `node --test tests/both_sides/`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

const cases = JSON.parse(readFileSync(new URL("cases.json", import.meta.url), "utf8"));
const language = { over: "over {chance}", plurals: "" };
globalThis.PAGE_LANGUAGE = language;

const client = (name) => import(`../../templates/client/${name}`);
const { compare, decimal } = await client("maths/ratio.js");
const { cellOf } = await client("maths/odds.js");
const { payout } = await client("maths/payout.js");

for (const [tag, kind, value, expected] of cases.figures) {
  test(`${tag} prints the ${kind} ${value} as ${expected}`, async () => {
    Object.assign(language, cases.languages[tag]);
    // A page has one language, so the module is loaded afresh for each.
    const format = await client(`ui/format.js?${tag}`);
    const print = {
      chance: format.chanceText,
      "one in": format.oneIn,
      multiplier: format.timesText,
      equals: format.equals,
      rate: format.rate,
      amount: (exact) => format.money(exact, 2),
      gain: (exact) => format.signed(exact, 2),
    }[kind];
    assert.equal(print(value.split("/").map(BigInt)), expected);
  });
}

for (const each of cases.payouts) {
  test(`a bet of ${each.bet} on ${each.board} pays ${each.payout}`, () => {
    const [tiles, mines, picks] = each.board;
    const rules = { tiles, rounding: "half-up", decimals: 2, ...each.rules };
    const { price } = cellOf(rules, mines, picks);
    const paid = payout({ rules, bet: decimal(each.bet), places: 2 }, price);
    assert.equal(compare(price.shown, decimal(each.shown)), 0);
    assert.equal(compare(paid, decimal(each.payout)), 0);
  });
}

// The verifier: a round's board from its seeds. No seed enters the address.
/** @import { Step, Traits } from "../fairness/fairness.js" */
/** @import { Entry } from "../ui/table.js" */
/** @import { Input, Verdict } from "../fairness/verdict.js" */

import { verify } from "../fairness/verdict.js";
import { range } from "../maths/odds.js";
import { readAddress } from "../ui/address.js";
import { announcer, controls, enhance, fill, one } from "../ui/dom.js";
import { drawColumns, drawRows } from "../ui/table.js";
import { columnsOf, tileName } from "../ui/tiles.js";
import { askForRound } from "./handover.js";
import { wireOffer } from "./offer.js";

/** What a round is taken to have until it says otherwise. A publisher's form may lack these. */
const UNSAID = { tiles: "25", seen: "", opened: "", bet: "", payout: "" };

/** @type {(board: HTMLElement, steps: Step[], tiles: number, first: number) => void} */
const drawBoard = (board, steps, tiles, first) => {
  const columns = range(0, columnsOf(tiles) - 1);
  /** @type {(tile: number) => Entry} */
  const square = (tile) => {
    if (tile >= tiles) return ["", "none"];
    const isMine = steps.some((step) => step.tile === tile);
    return isMine
      ? [board.dataset.mine ?? "", "hit", `${tile + first}`]
      : ["", "", `${tile + first}`];
  };
  drawColumns(
    board,
    columns.map((column) => tileName(column, tiles)[0]),
  );
  drawRows(
    one(board, "tbody"),
    range(0, Math.ceil(tiles / columns.length) - 1).map((row) => [
      [row + 1],
      ...columns.map((column) => square(row * columns.length + column)),
    ]),
  );
};

/** @type {(root: HTMLElement, verdict: Verdict, traits: Traits) => void} */
const drawRounds = (root, { rounds, tiles }, { first, hasGrid }) => {
  const steps = rounds[0]?.[1] ?? [];
  const board = one(root, "[data-board]");
  board.hidden = !hasGrid || !steps.length;
  if (!board.hidden) drawBoard(board, steps, tiles, first);
  const name = (/** @type {number} */ tile) => (hasGrid ? tileName(tile, tiles) : tile + first);
  drawRows(
    one(root, "[data-steps]"),
    steps.map(({ message, bytes, number, tile }, at) => [
      [at + 1],
      [`${name(tile)} (${tile})`],
      [message],
      [bytes],
      [number],
    ]),
  );
  drawRows(
    one(root, "[data-rounds]"),
    (rounds.length > 1 ? rounds : []).map(([nonce, each]) => [
      [`${nonce}`],
      [each.map(({ tile }) => (first ? tile + first : name(tile))).join(", "), "text"],
      [each.map(({ tile }) => tile).join(", "), "text"],
    ]),
  );
};

enhance("verifier", (root, { schemes, offer, ...example }) => {
  const fields = controls(root, "[name]");
  const announce = announcer(root);
  const games = offer && wireOffer(root, offer);
  const linked = readAddress();
  const isOffered = games?.choose(linked.operator ?? offer.opening);
  const isUnknownGame = games && linked.operator && !isOffered;
  /** Counts the checks, so that a slow answer cannot replace a later one. */
  let latest = 0;
  /**
   * A whole round that was filled in at once, of which a form may lack some fields.
   * @type {Input}
   */
  let entered = {};

  const update = async () => {
    const turn = ++latest;
    const typed = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    const isAsEntered = typed["server-seed"] === entered["server-seed"];
    const input = { ...UNSAID, ...(isAsEntered && entered), ...typed };
    const { rules, named } = games?.chosen() ?? {};
    const verdict = await verify(input, schemes, rules);
    if (turn !== latest) return;
    drawRounds(root, verdict, schemes[typed.scheme]);
    fill(root, {
      ...verdict.view,
      full: true,
      "several-games": named,
      "game-unknown": isUnknownGame && !rules && !typed["server-seed"],
    });
    if (turn > 1) announce();
  };

  const enter = (/** @type {Input} */ values) => {
    entered = { ...UNSAID, ...values };
    for (const field of fields) field.value = entered[field.name] ?? field.value;
    games?.follow();
    update();
  };

  root.oninput = ({ target }) => {
    games?.follow(target);
    update();
  };
  one(root, "[data-example]").onclick = () => enter(example);
  if (/^[1-9]\d?$/.test(linked.mines)) controls(root, "[name=mines]")[0].value = linked.mines;
  // The example that the page was built with must not outstay the wait for Web Crypto.
  fill(root, { full: true });
  update();
  askForRound(({ round, tiles }) => {
    games?.choose("");
    enter({ ...round, tiles: `${tiles}` });
  });
});

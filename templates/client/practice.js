// The practice board: commits to a seed, plays a round, and reveals the seed.
/** @import { View } from "./dom.js" */
/** @import { Ratio } from "./ratio.js" */
/** @import { Game, Play } from "./round.js" */
/** @import { State } from "./state.js" */
import { attribute, controls, enhance, one } from "./dom.js";
import { hex, SCHEMES, sha256 } from "./fairness.js";
import { connect } from "./form.js";
import { chanceText, fixed, timesText } from "./format.js";
import { onArrows } from "./keys.js";
import { nextTile } from "./odds.js";
import { compare, decimal, ratio } from "./ratio.js";
import { BALANCE_PLACES, begin, cashOut, cashValue, newGame, pick, priceNow } from "./round.js";
import { columnsOf, drawTiles, tileName } from "./tiles.js";

/** All eight decimals, less the zeros after the second. @type {(value: Ratio) => string} */
const amount = (value) => fixed(value, BALANCE_PLACES).replace(/0{1,6}$/, "");

/** @type {(value: Ratio) => string} */
const gain = (value) => (value[0] > 0 ? "+" : "") + amount(value);

/** @type {(game: Game, play: Play) => View} */
const standing = (game, play) => ({
  balance: amount(game.balance),
  result: gain(game.result),
  expected: gain(game.expected),
  played: game.played,
  made: play.safe.length,
  staked: amount(play.bet),
  value: amount(cashValue(play)),
  now: timesText(priceNow(play).shown, play.rules.decimals),
  first: timesText(priceNow({ ...play, safe: [] }, 1).shown, play.rules.decimals),
  "next-tile": chanceText(nextTile(play.rules.tiles, play.mines.length, play.safe.length)),
  [game.play?.phase ?? "idle"]: true,
});

/** @type {(play: Play | undefined, tile: number) => string} */
const face = (play, tile) => {
  if (play?.safe.includes(tile)) return "safe";
  if (play?.hit === tile) return "hit";
  return play && play.phase !== "playing" && play.mines.includes(tile) ? "mine" : "";
};

enhance("practice", (root, settings) => {
  const grid = one(root, ".tiles");
  const [inputs, client, start, cash, reset] = [
    "fieldset",
    "[name=client-seed]",
    "[data-start]",
    "[data-cash-out]",
    "[data-reset]",
  ].map((selector) => controls(root, selector)[0]);
  let game = newGame(decimal(settings.balance));
  let coming = { seed: "", hash: "" };
  /** @type {{ round: Record<string, string>, tiles: number } | undefined} */
  let dealt;
  /** Never the round in play. @type {typeof dealt} */
  let revealed;
  let dealing = false;
  let nonce = 0n;
  let focused = 0;
  /** @type {State} */
  let now;

  const change = connect(root, settings, (state) => {
    const { rules, bet, cell, notes } = state;
    const playing = game.play?.phase === "playing";
    if (state !== now && !playing) game = { ...game, play: undefined };
    now = state;
    const small = compare(bet, ratio(1, 100)) < 0;
    const large = !playing && compare(bet, game.balance) > 0;
    const unsound =
      small || large || Object.keys(notes).some((key) => /-bad$/.test(key) && notes[key]);
    inputs.disabled = reset.disabled = playing || dealing;
    start.disabled = inputs.disabled || unsound || !rules.rtp || !coming.hash;
    cash.disabled = !playing;
    focused = Math.min(focused, rules.tiles - 1);
    drawTiles(grid, rules.tiles, "button", (node, tile) => {
      const kind = face(game.play, tile);
      const word = kind && ` ${kind === "safe" ? grid.dataset.safe : grid.dataset.mine}`;
      attribute(node, "class", kind);
      attribute(node, "aria-label", tileName(tile, rules.tiles) + word);
      attribute(node, "aria-disabled", !playing || !!kind);
      node.tabIndex = tile === focused ? 0 : -1;
      node.onclick = () => {
        focused = tile;
        move(pick(game, tile));
      };
    });
    /** @type {Play} */
    const blank = { rules, bet, mines: Array(cell.mines), safe: [], phase: "playing" };
    return {
      ...standing(game, game.play ?? blank),
      "bet-small": small,
      "bet-large": large,
      "no-crypto": !crypto.subtle,
      commitment: coming.hash,
      revealed: revealed?.round["server-seed"],
      "revealed-hash": revealed?.round.hash,
      nonce: revealed?.round.nonce,
    };
  });

  const commit = async () => {
    coming = { seed: "", hash: "" };
    const seed = hex(crypto.getRandomValues(new Uint8Array(32)).buffer);
    coming = { seed, hash: await sha256(seed) };
    change();
  };

  const move = (/** @type {Game} */ next) => {
    const ended = next.played > game.played;
    game = next;
    if (ended) {
      revealed = dealt;
      commit();
    }
    change();
  };

  start.onclick = async () => {
    if (start.disabled) return;
    dealing = true;
    change();
    const { rules, bet, cell } = now;
    const { tiles } = rules;
    const { seed: server, hash } = coming;
    const round = { server, client: client.value, nonce: ++nonce, mines: cell.mines, tiles };
    const mines = (await SCHEMES.stake(round)).map((step) => step.tile);
    const seeds = { "server-seed": server, "client-seed": round.client };
    const entered = { ...seeds, hash, scheme: "stake", nonce: `${nonce}`, mines: `${cell.mines}` };
    dealt = { round: entered, tiles };
    dealing = false;
    move(begin(game, rules, bet, mines));
    one(grid, '[tabindex="0"]').focus({ preventScroll: true });
  };
  cash.onclick = () => move(cashOut(game));
  reset.onclick = () => move(newGame(decimal(settings.balance)));
  onArrows(grid, (across, down) => {
    const to = focused + across + down * columnsOf(now.rules.tiles);
    if (to >= 0 && to < now.rules.tiles) focused = to;
    change();
  });
  addEventListener("message", ({ source, origin, data }) => {
    const asked = origin === location.origin && data === "verifier-ready";
    if (asked && revealed) /** @type {Window} */ (source).postMessage(revealed, "/");
  });
  if (crypto.subtle) commit();
});

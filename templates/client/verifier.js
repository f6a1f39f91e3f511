// The verifier: a round's board from its seeds. No seed enters the address.
/** @import { View } from "./dom.js" */
/** @import { Step } from "./fairness.js" */
/** @import { Entry } from "./table.js" */
import { readAddress } from "./address.js";
import { announcer, controls, enhance, fill, one } from "./dom.js";
import { SCHEMES, sha256 } from "./fairness.js";
import { range } from "./odds.js";
import { drawColumns, drawRows } from "./table.js";
import { columnsOf, tileName } from "./tiles.js";

const USUAL_TILES = 25;

/** None, if the text is not a nonce or a range of up to 1,000. @type {(text: string) => bigint[]} */
const readNonces = (text) => {
  const parts = /^\s*(\d{1,16})(?:\s*[-–]\s*(\d{1,16}))?\s*$/.exec(text);
  if (!parts) return [];
  const [first, last] = [BigInt(parts[1]), BigInt(parts[2] ?? parts[1])];
  if (last > 2n ** 53n || last - first >= 1000) return [];
  return range(0, Number(last - first)).map((n) => first + BigInt(n));
};

/** @type {(input: Record<string, string>, tiles: number) => Promise<[View, [bigint, Step[]][]]>} */
const verify = async (input, tiles) => {
  const { "server-seed": server, "client-seed": client, scheme } = input;
  const hash = input.hash.trim().toLowerCase();
  const hashed = /^[0-9a-f]{64}$/.test(hash);
  const nonces = readNonces(input.nonce);
  const mines = /^\s*\d+\s*$/.test(input.mines) && +input.mines < tiles ? +input.mines : 0;
  const notes = {
    "server-spaced": server !== server.trim(),
    "client-spaced": client !== client.trim(),
    "hash-bad": hash && !hashed,
    "hash-as-seed": hashed && server.trim().toLowerCase() === hash,
    "nonce-bad": !nonces.length,
    "mines-bad": !mines,
    "most-mines": tiles - 1,
    "no-crypto": !crypto.subtle,
  };
  if (!crypto.subtle || !server || !mines || !nonces.length) return [notes, []];
  const commitment = await sha256(server);
  const boards = await Promise.all(
    nonces.map((nonce) => SCHEMES[scheme]({ server, client, nonce, mines, tiles })),
  );
  const view = {
    ...notes,
    commitment,
    answered: true,
    several: nonces.length > 1,
    match: hashed && hash === commitment,
    mismatch: hashed && hash !== commitment,
    unchecked: !hashed,
    swapped: hashed && (await sha256(hash)) === server.trim().toLowerCase(),
    nonce: `${nonces[0]}`,
    names: boards[0].map(({ tile }) => tileName(tile, tiles)).join(", "),
    arguments: [JSON.stringify(server), JSON.stringify(client), nonces[0], mines, tiles].join(", "),
    [`is-${scheme}`]: true,
  };
  return [view, nonces.map((nonce, at) => [nonce, boards[at]])];
};

/** @type {(root: HTMLElement, rounds: [bigint, Step[]][], tiles: number) => void} */
const drawRounds = (root, rounds, tiles) => {
  const steps = rounds[0]?.[1] ?? [];
  const board = one(root, "[data-board]");
  const columns = range(0, columnsOf(tiles) - 1);
  const name = (/** @type {number} */ tile) => tileName(tile, tiles);
  /** @type {(tile: number) => Entry} */
  const square = (tile) =>
    steps.some((step) => step.tile === tile)
      ? [board.dataset.mine ?? "", "hit"]
      : [(tile < tiles && board.dataset.safe) || ""];
  drawColumns(
    board,
    columns.map((column) => name(column)[0]),
  );
  drawRows(
    one(board, "tbody"),
    range(0, Math.ceil(tiles / columns.length) - 1).map((row) => [
      [row + 1],
      ...columns.map((column) => square(row * columns.length + column)),
    ]),
  );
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
      [each.map(({ tile }) => name(tile)).join(", "), "text"],
      [each.map(({ tile }) => tile).join(", "), "text"],
    ]),
  );
};

enhance("verifier", (root, example) => {
  const fields = controls(root, "[name]");
  const announce = announcer(root);
  let latest = 0;
  /** The practice board may have another size; a casino's round never does. */
  let practice = { seed: "", tiles: USUAL_TILES };

  const update = async () => {
    const turn = ++latest;
    const input = Object.fromEntries(fields.map(({ name, value }) => [name, value]));
    const practised = input["server-seed"] === practice.seed && input.scheme === "stake";
    const tiles = practised ? practice.tiles : USUAL_TILES;
    const [view, rounds] = await verify(input, tiles);
    if (turn !== latest) return;
    drawRounds(root, rounds, tiles);
    fill(root, view);
    announce();
  };

  const enter = (/** @type {Record<string, string>} */ values) => {
    for (const field of fields) field.value = values[field.name] ?? field.value;
  };

  root.oninput = update;
  one(root, "[data-example]").onclick = () => {
    enter(example);
    update();
  };
  const { mines = "" } = readAddress();
  if (/^\d+$/.test(mines) && +mines && +mines < USUAL_TILES) enter({ mines });
  if (!crypto.subtle) update();

  // The practice board opens this page, and hands over its last round when asked.
  addEventListener("message", ({ source, origin, data }) => {
    if (source !== opener || origin !== location.origin || !data?.round) return;
    practice = { seed: data.round["server-seed"], tiles: data.tiles };
    enter(data.round);
    update();
  });
  opener?.postMessage("verifier-ready", "/");
});

// Stake's scheme: each four bytes of an HMAC stream take one of the tiles that are left.
import { hmac, SCHEMES } from "../fairness.js";

SCHEMES.stake = async ({ server, client, nonce, mines, tiles }) => {
  const left = [...Array(tiles).keys()];
  const steps = [];
  let block = "";
  for (let mine = 0; mine < mines; mine++) {
    const message = `${client}:${nonce}:${mine >> 3}`;
    if (mine % 8 === 0) block = await hmac(server, message);
    const bytes = block.slice((mine % 8) * 8).slice(0, 8);
    const word = Number.parseInt(bytes, 16);
    const entry = Math.floor((word * left.length) / 2 ** 32);
    const number = `⌊${word} × ${left.length} ÷ 2³²⌋ = ${entry}`;
    steps.push({ message, bytes, number, tile: left.splice(entry, 1)[0] });
  }
  return steps;
};

// The draw that Duel and LIQD share: a word from the uneven remainder is passed over.
/** @import { Round, Step } from "./fairness.js" */
import { fromHex, hmacOfBytes } from "./fairness.js";

/** All eight words are passed over less than once in 10⁶⁰ draws. */
export const firstEvenWord = (/** @type {string} */ block, /** @type {number} */ among) =>
  block.match(/.{8}/g)?.find((word) => Number(`0x${word}`) < 2 ** 32 - (2 ** 32 % among)) ?? "";

/**
 * Draws among the entries still in play, which start at `first`, and swaps one into `place`.
 * @type {(round: Round, turn: number, order: number[], first: number, place: number) => Promise<Step>}
 */
export const take = async ({ server, client, nonce, tiles }, turn, order, first, place) => {
  const among = tiles - turn;
  const message = `${client}:${nonce}:${turn}`;
  const bytes = firstEvenWord(await hmacOfBytes(fromHex(server), message), among);
  const word = Number(`0x${bytes}`);
  const drawn = first + (word % among);
  [order[place], order[drawn]] = [order[drawn], order[place]];
  return { message, bytes, number: `${word} mod ${among} = ${word % among}`, tile: order[place] };
};

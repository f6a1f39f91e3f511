// What the provably-fair schemes share. Each file of schemes/ adds itself to SCHEMES.

/** @typedef {{ message: string, bytes: string, number: string, tile: number }} Step */
/** @typedef {{ server: string, client: string, nonce: bigint, mines: number, tiles: number }} Round */

/** @type {Record<string, (round: Round) => Promise<Step[]>>} */
export const SCHEMES = {};

/** @type {(text: string) => Uint8Array<ArrayBuffer>} */
const utf8 = (text) => new TextEncoder().encode(text);

/** @type {(bytes: ArrayBuffer) => string} */
export const hex = (bytes) =>
  [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** @type {(text: string) => Promise<string>} */
export const sha256 = async (text) => hex(await crypto.subtle.digest("SHA-256", utf8(text)));

/** @type {(key: string, message: string) => Promise<string>} */
export const hmac = async (key, message) => {
  const method = { name: "HMAC", hash: "SHA-256" };
  const secret = await crypto.subtle.importKey("raw", utf8(key), method, false, ["sign"]);
  return hex(await crypto.subtle.sign(method, secret, utf8(message)));
};

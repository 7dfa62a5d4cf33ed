import type { Die } from '../engine/dice';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** 72 random bits. `randomUUID` would do, but plain http:// has none. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => LETTERS[byte % LETTERS.length]).join('');

export const die: Die = (sides) => {
  const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
  // Values past the last whole run of faces would favour the low ones.
  return bits < 2 ** 32 - (2 ** 32 % sides) ? (bits % sides) + 1 : die(sides);
};

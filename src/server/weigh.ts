import { isUtf8 } from 'node:buffer';
import { createDecoder, readUint8, readVarUint, readVarUint8Array } from 'lib0/decoding';

/** What a decoded struct or value counts for. An entry has four such parts, and is longer than they count. */
const PART_BYTES = 64;
const MAX_DEPTH = 8;

const STRUCT = { collected: 0, deleted: 1, binary: 3, values: 8, skipped: 10 };
const HAS = { left: 128, right: 64, key: 32 };
const VALUE = { bytes: 116, array: 117, object: 118, string: 119, integer: 125 };
/** The lengths of the other values, by tag: booleans, numbers of a fixed width, null and undefined. */
const FIXED: Record<number, number> = { 120: 0, 121: 0, 122: 8, 123: 8, 124: 4, 126: 0, 127: 0 };

/**
 * What a Yjs update costs to handle, in bytes, found without decoding it: a megabyte of empty objects would
 * decode to sixty. Throws if it is damaged, or holds content that a table's arrays never do.
 */
export function weigh(update: Uint8Array): number {
  const decoder = createDecoder(update);
  let parts = 0;
  const number = () => readVarUint(decoder);
  const skip = (length: number) => check((decoder.pos += length) <= update.length);
  const bytes = () => skip(number());
  const text = () => check(isUtf8(readVarUint8Array(decoder)));
  const id = () => void (number(), number());

  function check(sound: boolean): void {
    if (!sound) throw new Error('Not an update.');
  }
  function each(count: number, read: () => void): void {
    parts += count;
    while (count--) read();
  }
  function value(depth: number): void {
    const tag = readUint8(decoder);
    check(depth < MAX_DEPTH);
    if (tag === VALUE.bytes) bytes();
    else if (tag === VALUE.string) text();
    else if (tag === VALUE.integer) number();
    else if (tag === VALUE.array) each(number(), () => value(depth + 1));
    else if (tag === VALUE.object) each(number(), () => (text(), value(depth + 1)));
    else skip(FIXED[tag] ?? Infinity);
  }
  function struct(): void {
    const info = readUint8(decoder);
    if (info === STRUCT.collected || info === STRUCT.skipped) return check(number() > 0);
    if (info & HAS.left) id();
    if (info & HAS.right) id();
    if (!(info & (HAS.left | HAS.right))) {
      (number() === 1 ? text : id)();
      if (info & HAS.key) text();
    }
    const content = info & 31;
    if (content === STRUCT.binary) return bytes();
    const length = number();
    check(length > 0 && (content === STRUCT.values || content === STRUCT.deleted));
    if (content === STRUCT.values) each(length, () => value(0));
  }

  // Yjs writes its clients in falling order, and merges on that assumption.
  let previous = Infinity;
  each(number(), () => {
    const [structs, client] = [number(), number(), number()];
    check(client < previous);
    previous = client;
    each(structs, struct);
  });
  // The deleted ranges of each client.
  each(number(), () => (number(), each(number(), id)));
  check(decoder.pos === update.length);
  return Math.max(update.length, parts * PART_BYTES);
}

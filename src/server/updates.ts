import * as Y from 'yjs';
import { LIMITS } from '../sync/protocol';
import { weigh } from './weigh';

/** An update with nothing added and nothing deleted. */
export const EMPTY = Uint8Array.of(0, 0);

export const addsNothing = (update: Uint8Array) => update[0] === 0;
export const isEmpty = (update: Uint8Array) => addsNothing(update) && update[1] === 0;

/** What the holder of a state vector lacks of an update. An empty vector lacks it all, which needs no reading. */
export const lackedBy = (vector: Uint8Array, update: Uint8Array) =>
  vector[0] === 0 ? update : Y.diffUpdate(update, vector);

const AT_ONCE = 16;

/** Yjs sorts its inputs again for each struct, so many are merged a few at a time. */
export function merge(updates: Uint8Array[]): Uint8Array {
  if (updates.length <= AT_ONCE) return updates.length ? Y.mergeUpdates(updates) : EMPTY;
  const size = Math.ceil(updates.length / AT_ONCE);
  const groups = Array.from({ length: Math.ceil(updates.length / size) }, (_, n) =>
    merge(updates.slice(n * size, (n + 1) * size)),
  );
  return Y.mergeUpdates(groups);
}

const ARRAYS = ['entries', 'notices'];

/**
 * What a device could use of a room that was stored without a checksum. Anything else must go, or the relay
 * would claim to have it and no device would send it again. Throws if the room is beyond use.
 */
export function usablePart(state: Uint8Array): Uint8Array {
  if (weigh(state) > 2 * LIMITS.roomBytes) throw new Error('Larger than any room.');
  const doc = new Y.Doc();
  Y.applyUpdate(doc, state);
  for (const [name, { _map: keyed }] of doc.share)
    if (!ARRAYS.includes(name) || keyed.size) throw new Error('Not a table.');
  doc.store.pendingStructs = doc.store.pendingDs = null;
  return Y.encodeStateAsUpdate(doc);
}

import fc from 'fast-check';
import { expect, it } from 'vitest';
import * as Y from 'yjs';
import { merge } from '../../src/server/updates';
import { weigh } from '../../src/server/weigh';

const seed = 18;
const item = fc.oneof(fc.tuple(fc.string(), fc.uint8Array()), fc.uint8Array(), fc.integer(), fc.double());
const history = fc.array(fc.record({ device: fc.nat(2), item, deletes: fc.boolean(), syncs: fc.boolean() }), {
  minLength: 1,
  maxLength: 40,
  size: 'max',
});

/** Every update that three devices would send, whole tables included. */
function updatesOf(steps) {
  const docs = [0, 1, 2].map((n) => Object.assign(new Y.Doc(), { clientID: n + 1 }));
  const updates = [];
  for (const doc of docs) doc.on('update', (update) => updates.push(update));
  for (const { device, item, deletes, syncs } of steps) {
    const items = docs[device].getArray('entries');
    if (deletes && items.length) items.delete(0);
    items.push([item]);
    if (syncs) Y.applyUpdate(docs[(device + 1) % 3], Y.encodeStateAsUpdate(docs[device]));
  }
  return [...updates, Y.encodeStateAsUpdate(docs[0])];
}

function contentOf(updates) {
  const doc = new Y.Doc();
  for (const update of updates) Y.applyUpdate(doc, update);
  return [doc.getArray('entries').toArray(), Y.decodeStateVector(Y.encodeStateVector(doc))];
}

it('merges updates, in any order and with any overlap, into what a document would hold', () => {
  const shuffled = history
    .map(updatesOf)
    .chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })));
  fc.assert(
    fc.property(shuffled, ([updates, order]) => {
      const merged = merge(order);
      const [items, vector] = contentOf(updates);
      expect(contentOf([merged])).toEqual([items, vector]);
      expect(Y.decodeStateVector(Y.encodeStateVectorFromUpdate(merged))).toEqual(vector);
      for (const update of [...order, merged]) expect(weigh(update)).toBeGreaterThanOrEqual(update.length);
    }),
    { seed },
  );
});

it('lets through no damaged update that Yjs cannot read and merge', () => {
  fc.assert(
    fc.property(history, fc.nat(), fc.integer({ min: 1, max: 255 }), (steps, at, mask) => {
      const sound = merge(updatesOf(steps));
      const damaged = sound.map((byte, n) => (n === at % sound.length ? byte ^ mask : byte));
      try {
        weigh(damaged);
      } catch {
        return;
      }
      expect(() => Y.decodeUpdate(merge([damaged, sound]))).not.toThrow();
    }),
    { seed, numRuns: 300 },
  );
});

it('weighs a real entry at its length', () => {
  const doc = new Y.Doc();
  doc.getArray('entries').push([['an-entry-id', new Uint8Array(400)]]);
  const update = Y.encodeStateAsUpdate(doc);
  expect(weigh(update)).toBe(update.length);
});

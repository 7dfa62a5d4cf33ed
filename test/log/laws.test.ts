import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { extend } from '../../src/log/view';
import { contextOf } from '../../src/log/gesture';
import { decide } from '../../src/engine/decide';
import { valueOfNumber } from '../../src/engine/hand-edits';
import { gameOf } from '../../src/engine/games';
import { actionFor, EVERY_PROFILE, move, SEED } from '../support/arbitraries';
import { read } from '../support/case-format';
import { Device, sync } from '../support/device';

const game = fc.array(move, { minLength: 10, maxLength: 70 });

function expectInRange(sheet) {
  const system = gameOf(sheet);
  const summary = system.summary(sheet);
  JSON.stringify([sheet, summary, read(sheet)], (_key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) expect.fail(`${_key} is ${value}`);
    return value;
  });
  for (const settable of system.numbers(sheet)) {
    expect(valueOfNumber(sheet, settable)).toBeGreaterThanOrEqual(settable.min);
    expect(valueOfNumber(sheet, settable)).toBeLessThanOrEqual(settable.max);
  }
  expect(summary.health >= 0 && summary.health <= 1).toBe(true);
  for (const { lost, integrity } of sheet.armour.items)
    expect(lost.every((n) => n >= 0 && n <= integrity)).toBe(true);
}

describe.each(EVERY_PROFILE)('%s %j', (system, profile) => {
  const forEachStep = (check) =>
    fc.assert(
      fc.property(game, (moves) => {
        const device = new Device().setUp();
        const log = device.create(system, profile);
        for (const numbers of moves) check(device, log, actionFor(device.sheet(log), numbers));
        expect(new Device().receive(device.entries.reverse()).sheet(log)).toEqual(device.sheet(log));
      }),
      { seed: SEED, numRuns: 60 },
    );

  it('stays in range, and replays to the live state', () =>
    forEachStep((device, log, action) => {
      const before = device.views.get(log);
      const entries = device.do((gesture) => (gesture.act(log, action), gesture.entries));
      expectInRange(device.sheet(log));
      for (const entry of entries) expect(device.verdict(entry)).toBe('applied');
      expect(entries.reduce(extend, before).sheet).toEqual(device.sheet(log));
    }));

  it('previews what replaying the stored entry gives, and leaves the sheet alone meanwhile', () =>
    forEachStep((device, log, action) => {
      const before = structuredClone(device.sheet(log));
      const preview = decide(device.sheet(log), action, contextOf(undefined, 'preview'));
      expect(device.sheet(log)).toEqual(before);
      const entry = device.act(log, action);
      // The entry has been through JSON and validation, and a rest that it frees is a later entry.
      const ledger = device.ledgers.get(log);
      const next = entry.refused ? undefined : ledger.items[ledger.positionOf(entry) + 1];
      const replayed = next ? ledger.stateBefore(ledger.positionOf(next.entry)).sheet : device.sheet(log);
      expect(read(replayed)).toEqual(read(preview.refused ? before : preview.sheet));
    }));

  it('is restored by undo, and again by redo', () =>
    forEachStep((device, log, action) => {
      const before = device.sheet(log);
      const entry = device.act(log, action);
      if (entry.refused || entry.part) return;
      const after = device.sheet(log);
      device.undo(entry);
      expect(device.sheet(log)).toEqual(before);
      device.redo(entry);
      expect(device.sheet(log)).toEqual(after);
    }));
});

it('leaves five devices equal, with every entry, however they act, undo and hear from each other', () => {
  const event = fc.record({ who: fc.nat(4), from: fc.nat(4), what: fc.nat(9), numbers: move });
  fc.assert(
    fc.property(
      fc.constantFrom(...EVERY_PROFILE),
      fc.array(event, { minLength: 20, maxLength: 120 }),
      (kind, events) => {
        const skews = [0, 0, 3e10, -3e10, 5];
        const devices = skews.map((skew, n) => new Device(`number-${n}`, 1_800_000_000_000 + skew));
        const log = devices[0].setUp().create(...kind);
        sync(...devices);
        for (const { who, from, what, numbers } of events) {
          const device = devices[who];
          const some = device.entries.filter((entry) => entry.log === log).at(-1 - (numbers[0] % 6));
          if (what < 5) device.act(log, actionFor(device.sheet(log), numbers));
          else if (what < 7 && some) device[what === 5 ? 'undo' : 'redo'](some);
          // A link that drops delivers some of the entries, in any order.
          else device.receive(devices[from].entries.filter((_, n) => numbers[n % 12] % 3).reverse());
        }
        const ids = new Set(devices.flatMap((device) => device.entries.map(({ id }) => id)));
        sync(...devices);
        const fresh = new Device().receive(devices[0].entries);
        for (const device of devices) {
          expect(new Set(device.entries.map(({ id }) => id))).toEqual(ids);
          expect(device.sheet(log)).toEqual(fresh.sheet(log));
          expect(device.views.get(log).possibleDuplicates).toEqual(fresh.views.get(log).possibleDuplicates);
        }
        expectInRange(fresh.sheet(log));
      },
    ),
    { seed: SEED, numRuns: 150 },
  );
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { rollId } from '../../src/engine/rolls';
import { copyLog } from '../../src/log/copy';
import { historyOf } from '../../src/log/history';
import { actionFor, EVERY_PROFILE, move, SEED } from '../support/arbitraries';
import { read } from '../support/case-format';
import { Device, newId, sync, TABLE } from '../support/device';

const game = fc.array(move, { minLength: 8, maxLength: 30 });
const picks = fc.array(fc.nat(999), { minLength: 1, maxLength: 3 });
const check = (...parts) => fc.assert(fc.property(...parts), { seed: SEED, numRuns: 30 });

const shown = (sheet) => ({
  ...read(sheet),
  count: sheet.count,
  flag: sheet.flag,
  left: sheet.rest.left,
  marks: sheet.marks.length,
  items: sheet.armour.items.length,
});

/** What a roll is for, as a player would say: this kind of roll, from that step or that rest. */
const purposeOf = (roll, stepOf) =>
  `${stepOf.get(roll.part ?? roll.entry)} ${roll.kind} ${stepOf.get(roll.mark)} ${stepOf.get(roll.needs?.slice(5))}`;

function play(kind, moves) {
  const device = new Device('first').setUp();
  const log = device.create(...kind);
  const [steps, stepOf] = [[], new Map()];
  for (const numbers of moves) {
    const sheet = device.sheet(log);
    const action = actionFor(sheet, numbers);
    const roll = sheet.owed.find((one) => rollId(one) === action.roll);
    const entry = device.act(log, action);
    if (entry.refused) continue;
    stepOf.set(entry.id, steps.length);
    steps.push({ action, entry, purpose: roll && purposeOf(roll, stepOf) });
  }
  const chosen = (numbers) => {
    const whole = steps.filter(({ entry }) => !entry.part);
    return [...new Set(numbers.flatMap((n) => whole[n % whole.length] ?? []))];
  };
  return { device, log, steps, chosen };
}

/** The oracle: a fresh sheet on which the other steps are played, with the same faces. It undoes nothing. */
function playWithout(kind, steps, left) {
  const device = new Device('oracle').setUp();
  const log = device.create(...kind);
  const stepOf = new Map();
  const ids = new Map();
  steps.forEach((step, n) => {
    if (left.includes(step)) return;
    // What a step creates is named after its entry, perhaps with a suffix.
    const action = JSON.parse(JSON.stringify(step.action).replace(/id\w{7}/g, (id) => ids.get(id) ?? id));
    const roll = device.sheet(log).owed.find((one) => purposeOf(one, stepOf) === step.purpose);
    const entry = device.act(log, roll ? { ...action, roll: rollId(roll) } : action);
    if (entry.refused) return;
    stepOf.set(entry.id, n);
    ids.set(step.entry.id, entry.id);
  });
  return shown(device.sheet(log));
}

describe.each(EVERY_PROFILE)('%s %j', { timeout: 60_000 }, (...kind) => {
  it('gives the sheet that never had the undone changes, and each Redo gives one back', () =>
    check(game, picks, (moves, numbers) => {
      const { device, log, steps, chosen } = play(kind, moves);
      const left = [];
      for (const step of chosen(numbers)) {
        device.undo(step.entry);
        left.push(step);
        expect(shown(device.sheet(log))).toEqual(playWithout(kind, steps, left));
      }
      const history = historyOf(device.ledgers.get(log));
      const rows = Array.from({ length: history.length }, (_, n) => history.at(n));
      expect(rows.filter(({ outdated }) => outdated)).toEqual([]);
      expect(new Device().receive(device.entries.reverse()).sheet(log)).toEqual(device.sheet(log));
      while (left.length) {
        device.redo(left.pop().entry);
        expect(shown(device.sheet(log))).toEqual(playWithout(kind, steps, left));
      }
    }));

  it('counts once what two devices undo apart, though one clock is a year out', () =>
    check(game, picks, fc.constantFrom(-3.2e10, 3.2e10), (moves, [n], skew) => {
      const { device, log, steps, chosen } = play(kind, moves);
      const other = new Device('other', device.now + skew).receive(device.entries);
      const left = chosen([n]);
      for (const one of [device, other]) one.undo(...left.map(({ entry }) => entry));
      sync(device, other);
      expect(other.sheet(log)).toEqual(device.sheet(log));
      expect(shown(device.sheet(log))).toEqual(playWithout(kind, steps, left));
    }));

  it('is copied after an undo, and the copy redoes it alone', () =>
    check(game, picks, (moves, [n]) => {
      const { device, log, steps, chosen } = play(kind, moves);
      device.undo(...chosen([n]).map(({ entry }) => entry));
      const original = shown(device.sheet(log));
      const copy = copyLog(
        device.entries.filter((entry) => entry.log === log),
        TABLE,
        newId,
      );
      expect(shown(device.receive(copy.entries).sheet(copy.log))).toEqual(original);
      device.redo(...copy.entries.filter(({ id }) => device.ledgers.get(copy.log).undoneBy(id).length));
      expect(shown(device.sheet(copy.log))).toEqual(playWithout(kind, steps, []));
      expect(shown(device.sheet(log))).toEqual(original);
    }));

  it('undoes a gesture on several sheets as one, from any of them', () =>
    check(game, fc.nat(2), (moves, from) => {
      const { device, log } = play(kind, moves);
      const logs = [log, device.create(...kind), device.create(...kind)];
      const sheets = () => logs.map((one) => shown(device.sheet(one)));
      const before = sheets();
      const blast = device.do((gesture) =>
        logs.map((one) => gesture.act(one, { type: 'hit', damage: 12, segment: 'torso' })),
      );
      const after = sheets();
      const entry = blast[from].refused ? blast[1] : blast[from];
      device.reviseGesture('undo', entry);
      expect(sheets()).toEqual(before);
      device.reviseGesture('redo', entry);
      expect(sheets()).toEqual(after);
    }));
});

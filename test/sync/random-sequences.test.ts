import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SEED } from '../support/arbitraries';
import { settle, sharedTable } from '../support/people';
import { Evening, MOVES } from './evening';

const NAMES = Object.keys(MOVES);
const step = fc.tuple(fc.constantFrom(...NAMES), fc.nat(2), fc.nat(1000));
const sequences = fc.sample(fc.array(step, { minLength: 60, maxLength: 60 }), { seed: SEED, numRuns: 12 });

function expectSecretsKept(evening) {
  for (const device of evening.devices) {
    const held = device.everything();
    for (const { text, owner } of evening.secrets) if (owner !== device) expect(held).not.toContain(text);
  }
}

function expectNothingLostOrDoubled(evening) {
  for (const { device, log, audience, text } of evening.notes)
    expect(device.notesOf(log)[audience]).toContain(text);
  for (const device of evening.devices)
    for (const log of device.sheets()) {
      expect(device.hits(log)).toEqual([...new Set(device.hits(log))]);
      expect(device.viewOf(log).invalid).toBe(0);
    }
}

/** Whoever says Live sees what the others who say so see. */
function expectLiveIsTrue({ devices, table }) {
  const seenBy = (device) =>
    device
      .sheets(table)
      .filter((log) => !device.viewOf(log).sheet.hidden)
      .sort()
      .map((log) => [device.viewOf(log).sheet.count, device.hits(log), device.notesOf(log).shared]);
  const [first, ...others] = devices.filter((device) => device.status(table) === 'live');
  for (const device of others) {
    expect(seenBy(device)).toEqual(seenBy(first));
    expect(device.viewOf(table).table).toEqual(first.viewOf(table).table);
  }
}

it.each(sequences.map((steps, n) => [n, steps]))('keeps the laws through sequence %i', async (_, steps) => {
  const evening = new Evening(await sharedTable());
  for (const [name, who, choice] of steps) {
    await MOVES[name](evening, evening.devices[who], choice);
    await settle();
    expectSecretsKept(evening);
    expectNothingLostOrDoubled(evening);
    expectLiveIsTrue(evening);
  }
  await evening.reunite();
  expect(evening.devices.map((device) => device.status(evening.table))).toEqual(['live', 'live', 'live']);
  expectLiveIsTrue(evening);
  expectSecretsKept(evening);
  expectNothingLostOrDoubled(evening);
  for (const { log, damage } of evening.hitsAtTable)
    for (const device of evening.devices) expect(device.hits(log)).toContain(damage);
});

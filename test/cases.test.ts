import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findGame } from '../src/engine/games';
import { read, STEPS } from './support/case-format';
import { Device } from './support/device';

const folder = process.env.RULE_CASES ?? join(import.meta.dirname, 'cases');

/** In the case format an omitted number is 0, where the app's form would suggest something else. */
function profileOf({ system, profile }) {
  const zeros = findGame(system).profile.filter(({ key, min }) => min === 0 && key !== 'thicknessCm');
  return { ...Object.fromEntries(zeros.map(({ key }) => [key, 0])), ...profile };
}

function compare(actual, expected, where) {
  if (typeof expected === 'object' && !Array.isArray(expected)) {
    for (const [key, value] of Object.entries(expected)) {
      expect(Object.keys(actual), `${where}: unknown expectation`).toContain(key);
      compare(actual[key], value, `${where}.${key}`);
    }
  } else if (typeof expected === 'number') expect(actual, where).toBeCloseTo(expected, 6);
  else expect(actual, where).toEqual(expected);
}

function run(example) {
  const device = new Device().setUp();
  const log = device.create(example.system, profileOf(example));
  /** The entries that each step wrote, and the steps that are undone. */
  const [written, undone] = [[], new Set()];
  const stands = ({ id }) => device.ledgers.get(log).standing(id);
  example.steps.forEach(({ do: name, expect: expected = {}, ...args }, n) => {
    const before = device.sheet(log);
    let refused;
    if (name === 'undo') {
      const step = args.step ?? written.findLastIndex((entries) => entries?.some(stands));
      refused = !written[step]?.length || undone.has(step);
      undone.add(step);
      device.undo(...(written[step] ?? []));
    } else {
      expect(Object.keys(STEPS), 'unknown step').toContain(name);
      const results = STEPS[name](args, before).map((action) => device.act(log, action));
      const entries = results.filter((result) => !result.refused);
      // Ending a combat is never refused, even where it has nothing to change on this sheet.
      refused = entries.length < results.length && name !== 'endCombat';
      written[n] = entries;
    }
    const after = device.sheet(log);
    if (refused) expect(after).toEqual(before);
    const repairCost = name === 'repair' ? after.armour.cost - before.armour.cost : 0;
    compare({ ...read(after), refused, repairCost }, expected, `step ${n + 1} (${name})`);
  });
}

for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.json'))) {
  describe(file, () => {
    for (const example of JSON.parse(readFileSync(join(folder, file), 'utf8')))
      it(example.name, () => run(example));
  });
}

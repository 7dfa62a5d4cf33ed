import { beforeAll, expect, it } from 'vitest';
import { findGame } from '../../src/engine/games';
import { addGameTexts } from '../../src/ui/i18n/game-texts';
import { textIn } from '../../src/ui/i18n/text';
import { input, read } from '../support/importing';
import { loadTexts } from '../support/texts';

const FILE = JSON.parse(String(input('monsters.json')));
let warden, moth, lurker;
beforeAll(async () => {
  await loadTexts();
  addGameTexts(findGame('dnd5e'));
  [warden, moth, lurker] = (await read(input('monsters.json'))).monsters.creatures;
});

const attacksOf = ({ attacks }) =>
  attacks.map(({ name, rating, damage, range, options }) => [
    name,
    rating,
    damage,
    range,
    ...Object.values(options),
  ]);

it('brings hit points, the first armour class, modifiers and plain resistances', () => {
  expect(warden).toMatchObject({ system: 'dnd5e', rolled: '8d10+24', tags: ['plant', 'CR 5'] });
  const figures = Object.entries(warden.profile).map(([key, value]) => [key.replace('dnd5e_', ''), value]);
  expect(Object.fromEntries(figures)).toEqual({
    ...{ kind: 'monster', hitPoints: 68, armourClass: 14, hitDice: 8, hitDie: 10 },
    ...{ str: 4, dex: -2, con: 3, int: 0, wis: 1, cha: -5, conSave: 6 },
    ...{ resist: 'cold', vulnerable: 'fire', immune: 'poison' },
  });
  expect(warden.skills).toEqual([
    { name: 'CON save', rating: 6 },
    { name: 'Stealth', rating: 4 },
  ]);
});

it('makes an attack of each choice of damage, and adds only the dice that every hit deals', () => {
  expect(attacksOf(warden)).toEqual([
    ['Staff', 7, '1d6+4', 'melee', 'bludgeoning'],
    ['Staff (Two handed)', 7, '1d8+4', 'melee', 'bludgeoning'],
    ['Thorn (incl. 1d6 acid)', 5, '1d4+2+1d6', 'ranged', 'piercing'],
    ['Creeper', 5, '0', 'ranged'],
  ]);
});

const part = (name, damage_dice, more = {}) => ({ damage_type: { name }, damage_dice, ...more });
const either = (...options) => ({ choose: 1, from: { options } });

it.each([
  ['no dice', 'Hit: 1 piercing damage.', [part('Piercing', '1')], [['Nip', '1', 'piercing']]],
  ['no list of damage', 'Hit: 5 (1d6 + 2) fire damage.', undefined, [['Nip', '1d6+2', 'fire']]],
  [
    'a flat amount written as no dice and a bonus',
    'Hit: 1 piercing damage plus 5 (2d4) poison damage.',
    [part('Bludgeoning', '0d4', { damage_bonus: 1 }), part('Poison', '2d4')],
    [['Nip (incl. 2d4 poison)', '1+2d4', 'piercing']],
  ],
  ['mistyped dice', 'Hit: 5 (1d10) fire damage.', [part('Fire', '1dl0')], [['Nip', '1d10', 'fire']]],
  ['neither', 'Hit: 1 cold damage.', [], [['Nip', '1', 'cold']]],
  [
    "a swarm's weaker dice",
    'Hit: 10 (4d4) acid damage, or 5 (2d4) once it has thinned.',
    [part('Acid', '4d4')],
    [['Nip', '4d4', 'acid']],
  ],
  [
    'a type that its description contradicts',
    'Hit: 3 (1d6) slashing damage.',
    [part('Radiant', '1d6')],
    [['Nip', '1d6', 'slashing']],
  ],
  [
    'damage that hangs on a save',
    'Hit: 3 (1d6) slashing damage, and a save against 7 (2d6) poison.',
    [part('Slashing', '1d6'), part('Poison', '2d6', { dc: { dc_value: 12 } })],
    [['Nip', '1d6', 'slashing']],
  ],
  [
    'a choice of further damage',
    'Hit: 3 (1d6) slashing damage plus 2 (1d4) cold or fire.',
    [part('Slashing', '1d6'), either(part('Cold', '1d4'), part('Fire', '1d4'))],
    [
      ['Nip (incl. 1d4 cold)', '1d6+1d4', 'slashing'],
      ['Nip (incl. 1d4 fire)', '1d6+1d4', 'slashing'],
    ],
  ],
])('reads an attack with %s', async (_, hit, damage, expected) => {
  const actions = [{ name: 'Nip', desc: `Melee Weapon Attack: +2 to hit. ${hit}`, attack_bonus: 2, damage }];
  const [creature] = (await read(JSON.stringify({ ...FILE[1], actions }))).monsters.creatures;
  expect(attacksOf(creature)).toEqual(expected.map(([name, dice, type]) => [name, 2, dice, 'melee', type]));
});

it('makes no harmless attack of one whose dice cannot be read anywhere', async () => {
  const actions = [{ name: 'Nip', attack_bonus: 2, damage: [part('Fire', '1dl0')] }];
  const [creature] = (await read(JSON.stringify({ ...FILE[1], actions }))).monsters.creatures;
  expect(creature.attacks).toEqual([]);
  expect(creature.notes).toContain('1dl0');
});

it("takes an attack's bonus from its description where the file leaves it out", async () => {
  const actions = [{ name: 'Touch', desc: 'Melee Spell Attack: +5 to hit. Hit: The target is cursed.' }];
  const [creature] = (await read(JSON.stringify({ ...FILE[1], actions }))).monsters.creatures;
  expect(attacksOf(creature)).toEqual([['Touch', 5, '0', 'melee']]);
});

it('takes figures as large as the largest monster has', async () => {
  const giant = { hit_points: 676, hit_dice: '33d20', hit_points_roll: '33d20+330', constitution: 30 };
  const [creature] = (await read(JSON.stringify({ ...FILE[1], ...giant }))).monsters.creatures;
  expect(creature).toMatchObject({ rolled: '33d20+330', profile: { dnd5e_hitPoints: 676, dnd5e_con: 10 } });
});

it('makes trackers of what can be used only so often', () => {
  expect(warden.trackers.map(({ name, max }) => `${name} ${max}`)).toEqual([
    'Regrowth 3',
    'Level 1 slots 4',
    'Level 2 slots 2',
    'Marsh Gas 1',
  ]);
});

it.each([
  'Damage resistances: piercing, and slashing from wooden weapons',
  'Condition immunities: Blinded',
  'Speed: walk 20 ft., hover',
  'condition Prone',
  'Sap: One who is held withers.',
  'A day later, 6 (1d12) poison.',
  /Marsh Gas \(recharge on roll.*5\): .*6d6.*DC CON 14.*half/,
])('keeps as text what has no place: %s', (text) => expect(warden.notes).toMatch(text));

it('reads a monster with no actions, one of the older files, and one on its own', async () => {
  expect(moth).toMatchObject({ attacks: [], tags: ['beast', 'CR 0'] });
  expect(lurker).toMatchObject({
    rolled: '2d8+2',
    tags: ['humanoid', 'CR 1/8'],
    profile: { dnd5e_armourClass: 13 },
  });
  expect(attacksOf(lurker)).toEqual([['Hook', 3, '1d6-1', 'melee', 'slashing']]);
  expect((await read(JSON.stringify(FILE[0]))).monsters.creatures).toEqual([warden]);
});

it('names each monster that cannot be read, and still reads the rest', async () => {
  const list = [{ ...FILE[0], hit_points: 'many', hit_dice: null }, FILE[1], 7];
  const { creatures, mistakes } = (await read(JSON.stringify(list))).monsters;
  expect(creatures).toEqual([moth]);
  expect(mistakes.map(textIn('en').note)).toEqual([
    'Creature 1, Bog Warden: “Hit points” is missing or cannot be used.',
    'Creature 3, —: “Name” is missing or cannot be used.',
  ]);
});

it('takes the average of the hit dice for hit points that cannot be used, and says so', async () => {
  const { creatures, doubts } = (await read(JSON.stringify({ ...FILE[2], hit_points: 0 }))).monsters;
  expect(creatures).toEqual([lurker]);
  expect(doubts.map(textIn('en').note)).toEqual([
    'Ditch Lurker comes without “hit_points”, which cannot be used.',
  ]);
});

it('refuses no monster for one odd field, wherever it is', async () => {
  const pathsIn = (value, path = []) =>
    Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, part]) => [
      [...path, key],
      ...pathsIn(part, [...path, key]),
    ]);
  const paths = pathsIn(FILE[0]).filter((path) => path.join() !== 'name');
  const list = paths.flatMap((path) =>
    [null, '0', -1.5, 1e9, 'x'.repeat(300), [{}], {}].map((odd) => {
      const monster = structuredClone(FILE[0]);
      path.slice(0, -1).reduce((part, key) => part[key], monster)[path.at(-1)] = odd;
      return monster;
    }),
  );
  const { creatures, mistakes } = (await read(JSON.stringify(list))).monsters;
  expect([mistakes, creatures.length]).toEqual([[], list.length]);
});

it('refuses a comment above the JSON, and does not take the file for a spreadsheet', async () => {
  expect((await read(`// mine\n${input('monsters.json')}`)).refused.key).toBe('refused.bad-json');
});

it('refuses a file that is cut short', async () => {
  expect((await read(String(input('monsters.json')).slice(0, 900))).refused.key).toBe('refused.bad-json');
});

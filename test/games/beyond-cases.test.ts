import { describe, expect, it } from 'vitest';
import { designFrom } from '../../src/engine/armour/designs';
import { interceptBonus, loadOf } from '../../src/engine/armour/model';
import { fixedValue, parseDice, rangeOf, rollDice } from '../../src/engine/dice';
import { oddsOf, readFace, rollId } from '../../src/engine/rolls';
import { piece, sheetOf } from '../support/sheet-of';

const JUDGE = { resistance: 24, threshold: 9, fortitude: 4, actionPoints: 2 };

describe('every system', () => {
  it('G-1 takes a modifier, refuses a face that the die lacks, and can dismiss a roll', () => {
    const judge = sheetOf('infierno', JUDGE);
    judge.hit(10);
    expect([oddsOf(judge.now.owed[0]), oddsOf(judge.now.owed[0], 2)]).toEqual([25, 35]);
    expect(judge.roll(21).refused.key).toBe('problem.range');
    judge.roll(14, 2);
    judge.hit(10);
    judge.act({ type: 'dismiss', roll: rollId(judge.now.owed[0]) });
    expect([judge.now.owed, judge.now.flag.wounded]).toEqual([[], false]);
  });

  it('G-2 changes only what was set', () => {
    const judge = sheetOf('infierno', JUDGE);
    judge.act({ type: 'set', key: 'resistance', to: 3 });
    judge.act({ type: 'switch', key: 'disabled', on: true });
    expect(judge.now).toMatchObject({
      count: { damage: 21, stunned: 0 },
      flag: { wounded: false, disabled: true },
      owed: [],
    });
  });

  it("G-3 counts a condition down in the character's own turns", () => {
    const morph = sheetOf('eclipse', { durability: 30 });
    morph.act({ type: 'mark', values: { description: 'Blinded', turns: 2 } });
    morph.act({ type: 'turn', phase: 'whole' });
    morph.act({ type: 'turn', phase: 'start' });
    expect(morph.now.marks).toMatchObject([{ turns: 1 }]);
    morph.act({ type: 'turn', phase: 'end' });
    expect(morph.now.marks).toEqual([]);
  });

  it('G-4 adds rests up until something breaks them', () => {
    const judge = sheetOf('infierno', JUDGE);
    const halfADay = () => judge.act({ type: 'rest', minutes: 720 });
    judge.hit(8);
    halfADay();
    judge.act({ type: 'stopRest' });
    halfADay();
    expect(judge.now.count.damage).toBe(8);
    halfADay();
    expect(judge.now.count.damage).toBe(4);
  });

  it('G-5 refuses hits, rest and treatment to the dead, until a hand edit', () => {
    const judge = sheetOf('infierno', JUDGE);
    judge.hit(10);
    judge.act({ type: 'switch', key: 'dead', on: true });
    expect(judge.now.owed).toEqual([]);
    for (const result of [judge.hit(1), judge.act({ type: 'rest', minutes: 60 }), judge.action('stabilise')])
      expect(result.refused.key).toBe('refused.dead');
    judge.act({ type: 'switch', key: 'dead', on: false });
    judge.hit(1);
    expect(judge.now.count.damage).toBe(11);
  });
});

describe('Infierno de Cobardes', () => {
  it("IC-20 costs a player's character an action point, and gives one to the GM's victim", () => {
    const judge = sheetOf('infierno', JUDGE);
    judge.action('aim');
    expect(judge.now.count.spent).toBe(1);
    judge.action('inflict', { source: 'aimedByGm', severity: 'moderate', preset: 'limb' });
    expect(judge.now).toMatchObject({ count: { spent: 0, damage: 0 }, marks: [{ severity: 'moderate' }] });
  });

  it('IC-28 lets the GM rule an attack on an object ineffective, or enough to destroy it', () => {
    const door = sheetOf('infierno', { kind: 'object', hardness: 5, rd: 0 });
    door.hit(30, { ruling: 'ineffective' });
    expect(door.now).toMatchObject({ count: { damage: 0 }, flag: { destroyed: false } });
    door.hit(1, { ruling: 'destroys' });
    expect(door.now.flag.destroyed).toBe(true);
  });
});

describe('Eclipse Phase', () => {
  it('EP-2 reads dice, with the value in brackets or the mean rounded down, and a 0 on a d10 as 10', () => {
    expect(['3d10', '2d10+5', '2D10 + 5 (15)'].map((text) => fixedValue(parseDice(text)))).toEqual([
      16, 16, 15,
    ]);
    expect(rangeOf(parseDice('2d10+5'))).toEqual({ min: 7, max: 25 });
    expect(rollDice(parseDice('3d10−2'), () => 4)).toBe(10);
    expect(readFace({ dice: '1d10', test: 'amount' }, 0)).toBe(10);
    for (const text of ['', 'd', '2d', '2d10+', '1 2', '1000d10', 'two'])
      expect(parseDice(text), text).toBeUndefined();
  });

  it('EP-11 resleeves with a clean body and the same mind', () => {
    const morph = sheetOf('eclipse', { durability: 30, willpower: 15 });
    morph.action('stress', { points: 4 });
    morph.hit(45);
    morph.act({ type: 'switch', key: 'stackRecovered', on: true });
    expect(morph.now.flag.stackRecovered).toBe(true);
    morph.action('resleeve', { body: 'synthmorph', durability: 40 });
    expect(morph.now).toMatchObject({
      count: { damage: 0, wounds: 0, stress: 4 },
      profile: { durability: 40, willpower: 15 },
    });
  });

  it('EP-13 heals 1d10 and a wound, once for each injury', () => {
    const morph = sheetOf('eclipse', { durability: 30 });
    morph.hit(10);
    morph.roll(0);
    morph.action('firstAid');
    morph.roll(7);
    expect(morph.now.count).toMatchObject({ damage: 3, wounds: 0 });
    expect(morph.action('firstAid').refused.key).toBe('refused.no-injury');
  });

  it('EP-14 takes 2 hours a wound up to three, 12 beyond that or for the dying, and 1 at least', () => {
    const hours = (damage, wasDying = false) => {
      const morph = sheetOf('eclipse', { durability: 30 });
      morph.hit(damage);
      const { notes } = morph.action('vat', { wasDying });
      expect(morph.now.count).toMatchObject({ damage: 0, wounds: 0 });
      return notes.find(({ key }) => key === 'ep.vat').with.hours;
    };
    expect([hours(5), hours(18), hours(24), hours(12, true)]).toEqual([1, 6, 48, 24]);
  });

  it('takes 5 for a healing roll at a table that uses fixed values', () => {
    const morph = sheetOf('eclipse', { durability: 60 }, { fixedDice: true });
    morph.hit(8);
    morph.act({ type: 'rest', minutes: 1440 });
    expect(morph.now).toMatchObject({ count: { damage: 3 }, owed: [] });
  });
});

describe('BRP', () => {
  it('BR-1 never adds the two tracks together, and heals each alone', () => {
    const professor = sheetOf('brp', { con: 13, hitPoints: 12 });
    professor.act({ type: 'set', key: 'light', to: 7 });
    professor.act({ type: 'set', key: 'serious', to: 7 });
    professor.act({ type: 'heal', amount: 9, track: 'light' });
    expect(professor.now.count).toMatchObject({ light: 0, serious: 7 });
  });

  it('BR-4 uses the fixed band of a table that sets one', () => {
    const professor = sheetOf('brp', { con: 13, hitPoints: 12 }, { band: 2 });
    professor.hit(5, { nonLethal: true });
    professor.roll(7);
    expect(professor.now.count.light).toBe(5 - (13 - 7) / 2);
  });
});

describe('armour by the piece', () => {
  it('AR-1 gives each segment a wound box, on a body that the user can change', () => {
    const knight = sheetOf('armour', {});
    knight.armour({ type: 'reshape', segments: ['head', 'Tail'] });
    knight.hit(3, {}, 'Tail');
    expect(knight.now.armour.wounds).toEqual([{ segment: 'Tail', amount: 3 }]);
    expect(knight.hit(3, {}, 'torso').refused.key).toBe('refused.no-segment');
    expect(knight.armour({ type: 'reshape', segments: ['head'] }).refused.key).toBe('refused.segment-in-use');
  });

  it('AR-2 lets a suit cover several segments, and a loose piece only one', () => {
    const knight = sheetOf('armour', {});
    expect(knight.armour({ type: 'equip', design: piece('loose', ['head', 'torso']) }).refused.key).toBe(
      'refused.loose-one',
    );
    knight.armour({ type: 'equip', design: piece('suit', ['head', 'torso']) });
    knight.hit(5, {}, 'head');
    expect(knight.now.armour).toMatchObject({ wounds: [{ amount: 3 }], items: [{ lost: [1, 0] }] });
  });

  it("AR-10 shows a shield's bonus only once the table has entered it", () => {
    const shield = designFrom({ ...piece('shield', []), coverage: 2 }, []);
    expect([interceptBonus(shield, {}), interceptBonus(shield, { coverageBonuses: '1 3 5' })]).toEqual([
      undefined,
      3,
    ]);
  });

  it('AR-13 does not know the Fortitud above 20 kg until told, and leaves out working powered armour', () => {
    const knight = sheetOf('armour', {});
    knight.armour({
      type: 'equip',
      design: piece('suit', ['head', 'torso'], { weight: 12.5, powered: false }),
    });
    expect(
      [{}, { loadLevels: '24 30' }].map((settings) => loadOf(knight.now.armour, settings).fortitude),
    ).toEqual([undefined, 2]);
    knight.armour({ type: 'powerOn', id: knight.now.armour.items[0].id });
    expect(loadOf(knight.now.armour, {})).toEqual({ weight: 25, fortitude: 0 });
  });
});

it('G-4: a rest ends the stun from a save that was still owed when it began', () => {
  const judge = sheetOf('infierno', JUDGE);
  judge.hit(12);
  judge.act({ type: 'rest', minutes: 60 });
  judge.roll(14);
  expect(judge.now).toMatchObject({ flag: { wounded: true }, rest: { clock: 60, left: 0 } });
  expect(judge.now.count.stunned).toBe(0);
});

import type { ExampleSheet, GameExample } from '../../engine/example';

const GUNSLINGER: ExampleSheet = {
  name: 'example.gunslinger',
  profile: { resistance: 24, threshold: 9, fortitude: 4, actionPoints: 3 },
  initiative: 13,
};

const JUDGE: ExampleSheet = {
  name: 'example.judge',
  profile: { resistance: 30, threshold: 8, fortitude: 5, actionPoints: 2 },
  initiative: 21,
  story: [
    [
      { type: 'hit', damage: 5, options: { nonLethal: true } },
      { type: 'switch', key: 'wounded', on: true },
      { type: 'hit', damage: 11 },
    ],
  ],
};

const OUTLAW: ExampleSheet = {
  name: 'example.outlaw',
  profile: { resistance: 34, threshold: 11, fortitude: 5, rd: 2 },
  opponent: true,
  initiative: 16,
  story: [[{ type: 'hit', damage: 9 }]],
};

const BANDITS: ExampleSheet = {
  name: 'example.bandit',
  profile: { kind: 'minion', resistance: 14, threshold: 7, fortitude: 1 },
  copies: 3,
  opponent: true,
  initiative: 11,
  story: [[], [{ type: 'hit', damage: 6, options: { nonLethal: true } }], [{ type: 'hit', damage: 9 }]],
};

export const example: GameExample = (t) =>
  [GUNSLINGER, JUDGE, OUTLAW, BANDITS].map((one) => ({ ...one, name: t(one.name) }));

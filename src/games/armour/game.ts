import { wounded } from '../../engine/armour/facts';
import { woundsAt } from '../../engine/armour/model';
import { flag } from '../../engine/fields';
import type { Game } from '../../engine/game';
import { refuse } from '../../engine/note';
import { dueAt } from '../../engine/trackers/model';
import { layout } from './layout';
import { summary } from './summary';

const HIT_OPTIONS = [flag('ignoreArmour')];

/** Armour alone: what gets through is tallied in the segment's wound box. What wounds do is up to the table. */
export const game: Game = {
  id: 'armour',
  version: 1,
  more: () => import('./more'),
  profile: [],
  settings: [],
  counts: {},
  flags: ['dead'],
  facts: [],
  derives: () => undefined,

  hitOptions: () => HIT_OPTIONS,
  hits: { located: true },
  bypassesArmour: (options) => options.ignoreArmour === true,
  hit(play, damage, _options, segment = '') {
    if (!damage) return void play.say('hit.nothing', 'AR-6');
    const from = woundsAt(play.sheet.armour, segment);
    play.say('ar.wounds', 'AR-1', { segment, from, to: from + damage });
    return void play.record(wounded({ segment, by: damage }));
  },
  hurt: (sheet, segment) =>
    sheet.armour.wounds
      .map((wound) => wound.segment)
      .filter((one) => segment === undefined || one === segment),
  heal(play, amount, segment) {
    const from = woundsAt(play.sheet.armour, segment);
    play.say('ar.wounds', 'AR-1', { segment, from, to: Math.max(0, from - amount) });
    play.record(wounded({ segment, by: -amount }));
  },
  answer: () => undefined,
  // The chapter has no healing, so a rest only refills trackers (T-12).
  rest: {
    options: [],
    forgets: [],
    refusal: (sheet) => (dueAt(sheet, 'rest').length ? undefined : refuse('no-rest')),
    untilRoll: () => Infinity,
    pass: () => undefined,
  },

  actions: {},
  numbers: () => [],
  switches: () => ['dead'],
  summary,
  layout,
};

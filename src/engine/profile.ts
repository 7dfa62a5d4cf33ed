import * as v from 'valibot';
import { BARE } from './armour/model';
import { natural, valuesSchema, word, type Fact } from './fact';
import { readFields } from './fields';
import type { Game } from './game';
import type { Sheet } from './sheet';

/** The fact that begins a sheet's log. */
export const creationSchema = v.object({
  type: v.literal('create'),
  system: word,
  name: word,
  profile: valuesSchema,
  slot: word,
  number: v.optional(natural),
  hidden: v.optional(v.boolean()),
});

export type Creation = Omit<v.InferOutput<typeof creationSchema>, 'type'>;

export const created = (creation: Creation): Fact => ({ type: 'create', ...creation });

export function newSheet(game: Game, { name, profile, slot, number, hidden }: Creation): Sheet {
  return {
    system: game.id,
    name,
    notes: '',
    privateNotes: '',
    profile: readFields(game.profile, profile).values,
    count: Object.fromEntries(Object.keys(game.counts).map((key) => [key, 0])),
    flag: Object.fromEntries(game.flags.map((key) => [key, false])),
    memo: {},
    marks: [],
    owed: [],
    armour: BARE,
    rest: { clock: 0, left: 0, options: {} },
    slot,
    number,
    hidden: hidden ?? false,
    deleted: false,
  };
}

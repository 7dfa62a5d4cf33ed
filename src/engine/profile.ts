import * as v from 'valibot';
import { BARE } from './armour/model';
import { factKind, natural, valuesSchema, word, type Fact } from './fact';
import { readFields } from './fields';
import type { Game } from './game';
import { gameSourceSchema } from './game-source';
import { findGame } from './games';
import type { Sheet } from './sheet';

/** The fact that begins a sheet's log. */
export const creationSchema = v.object({
  type: v.literal('create'),
  system: word,
  /** A game that format 1 does not have, with its file if a user wrote it. `system` is then a stand-in. */
  game: v.optional(word),
  source: v.optional(gameSourceSchema),
  name: word,
  profile: valuesSchema,
  slot: word,
  number: v.optional(natural),
  hidden: v.optional(v.boolean()),
});

export type Creation = Omit<v.InferOutput<typeof creationSchema>, 'type' | 'game' | 'source'>;

/** Release 1 offers to share any sheet that it cannot read. It reads this one, which has no profile, as empty. */
const STAND_IN = 'armour';

export function created(creation: Creation): Fact {
  const { version = 1, source } = findGame(creation.system) ?? {};
  return {
    type: 'create',
    ...creation,
    ...(version > 1 && { system: STAND_IN, game: creation.system, source }),
  };
}

/** What follows such a creation, so that release 1 asks for an update instead of showing the stand-in as true. */
export const announced = factKind('game.adopt', { game: word }, () => undefined, 2);

export const announcing = ({ system }: Creation): Fact[] =>
  (findGame(system)?.version ?? 1) > 1 ? [announced({ game: system })] : [];

/** The id of the game that a fact creates a sheet of, or moves one to. */
export const gameNamedBy = ({ game, system }: Fact) => String(game ?? system);

export function newSheet(game: Game, { name, profile, slot, number, hidden }: Creation): Sheet {
  return {
    system: game.id,
    ...(game.source && { source: game.source }),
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

import { choice, NAME, type Field } from '../../engine/fields';
import type { Game } from '../../engine/game';
import { findGame, gameIds, loadedGames } from '../../engine/games';
import { NOTES } from '../../engine/hand-edits';
import type { Values } from '../../engine/note';
import { readRow, type Context } from './cells';
import { cellOf, mistakeAt, type Mistake, type Row } from './grid';

export interface RosterRow {
  system: string;
  name: string;
  notes: string;
  /** Only what the row states. A new sheet takes defaults for the rest, and an existing one keeps its own. */
  profile: Values;
}

const gameField = () => choice('system', gameIds());

export const rosterKeys = () =>
  [NAME, gameField(), ...loadedGames().flatMap(({ profile }) => profile), NOTES].map(({ key }) => key);

/** Without a game's name, it is the one game that has the most of the row's filled cells. */
function guessGame({ grid }: Context, row: Row): Game | undefined {
  const filled = (fields: readonly Field[]) => fields.filter(({ key }) => cellOf(grid, row, key)).length;
  const [best, next] = loadedGames().toSorted((a, b) => filled(b.profile) - filled(a.profile));
  return best && next && filled(best.profile) > filled(next.profile) ? best : undefined;
}

export function readRosterRow(context: Context, row: Row): RosterRow | Mistake[] {
  const named = readRow(context, row, [gameField()]);
  if (named.mistakes.length) return named.mistakes;
  const system = named.stated.length ? findGame(named.values.system) : guessGame(context, row);
  if (!system) return [mistakeAt(context.grid, row, 'system', { key: 'problem.missing' })];
  const { values, stated, mistakes } = readRow(context, row, [NAME, ...system.profile, NOTES]);
  if (mistakes.length) return mistakes;
  const { name, notes, ...all } = values;
  const profile = Object.fromEntries(Object.entries(all).filter(([key]) => stated.includes(key)));
  return { system: system.id, name: String(name).replace(/\s+/g, ' '), notes: String(notes), profile };
}

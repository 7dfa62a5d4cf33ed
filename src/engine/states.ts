import type { Game } from './game';
import { gameOf } from './games';
import type { Sheet } from './sheet';

export const markState = (id: string) => `mark:${id}`;

/** Whether a sheet is in a state: `dying`, `!dead`, `mark:<id>`, or a count being above 0. */
export function holds(game: Game, sheet: Sheet, state: string | undefined): boolean {
  if (!state) return true;
  if (state.startsWith('!')) return !holds(game, sheet, state.slice(1));
  if (state.startsWith('mark:')) return sheet.marks.some(({ id }) => markState(id) === state);
  if (state === 'resting') return sheet.rest.clock > 0;
  if (state === 'paused') return sheet.rest.left > 0;
  return game.derives(sheet, state) ?? (sheet.flag[state] === true || (sheet.count[state] ?? 0) > 0);
}

/** G-3: the sheet's timers that have turns left. */
export const runningTimers = (sheet: Sheet) =>
  gameOf(sheet).timers?.filter(({ count }) => sheet.count[count]) ?? [];

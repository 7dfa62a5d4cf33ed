import { cleared, restBroken, SPENT_IN_COMBAT, turnEnded, turnStarted } from './common-facts';
import type { Decision, Game, Play } from './game';
import { refuse } from './note';
import type { Sheet } from './sheet';
import { holds, runningTimers } from './states';
import { dueAt } from './trackers/model';

export const takesTurns = (game: Game, sheet: Sheet) =>
  !sheet.deleted && !holds(game, sheet, 'dead') && (game.takesTurns?.(sheet) ?? true);

function start(play: Play): void {
  play.record(restBroken({}), turnStarted({}));
  if (!play.is('dead')) play.game.startTurn?.(play);
}

function end(play: Play): void {
  const { marks } = play.sheet;
  const [timers, before] = [runningTimers(play.sheet), { ...play.sheet.count }];
  play.record(turnEnded({}));
  for (const timer of timers) {
    const left = play.sheet.count[timer.count] ?? 0;
    if (left !== before[timer.count]) play.say(left ? timer.left : timer.over, 'G-3', { left });
  }
  for (const mark of marks) {
    if (play.sheet.marks.some(({ id }) => id === mark.id)) continue;
    play.say('mark.passed', 'G-3', { text: mark.text, preset: mark.preset ?? '' });
  }
}

export type Phase = 'start' | 'end' | 'whole';

/** G-3. In a combat a turn is keyed by its round, so it counts once whoever advances it. */
export function takeTurn(play: Play, phase: Phase): Decision {
  play.say(`turn.${phase}`, 'G-3');
  if (play.context.round && phase !== 'whole') play.links.once = `${phase}:${play.context.round}`;
  if (phase !== 'end') start(play);
  if (phase !== 'start') end(play);
  return undefined;
}

export function resetCombat(play: Play, { starting }: { starting?: boolean }): Decision {
  play.say('combat.reset');
  if (play.sheet.turn) end(play);
  play.game.resetCombat?.(play);
  if (!starting && dueAt(play.sheet, 'combat').length) play.record(cleared({ key: SPENT_IN_COMBAT }));
  return play.facts.length ? undefined : refuse('nothing');
}

import { cleared, corrected, flagged, raised } from './common-facts';
import { number, readField, text, TEXT_LIMITS } from './fields';
import type { Decision, Play, SettableNumber } from './game';
import { refuse } from './note';
import type { Sheet } from './sheet';

export const NOTES = text('notes', TEXT_LIMITS.notes);

export const MARK_PENALTY = number('penalty', -99, 0, { initial: 0 });
export const MARK_TURNS = number('turns', 1, 999, { initial: '' });

export function valueOfNumber(sheet: Sheet, target: SettableNumber): number {
  const count = sheet.count[target.count] ?? 0;
  return target.full === undefined ? count + (target.start ?? 0) : Math.max(target.min, target.full - count);
}

/** G-2: changes only the number that was set. `several` says that one Save set others too, which its Undo takes back. */
export function setNumber(
  play: Play,
  { key, to, several }: { key: string; to: number; several?: boolean },
): Decision {
  const target = play.game.numbers(play.sheet).find((one) => one.key === key);
  if (!target) return refuse('nothing');
  const read = readField(number(key, target.min, target.max), to);
  if ('problem' in read) return { refused: read.problem };
  const from = valueOfNumber(play.sheet, target);
  if (from === to) return refuse('nothing');
  play.links.same = `set:${key}:${from}:${to}`;
  if (several) play.say('hand.several', 'G-2');
  play.say('hand.set', 'G-2', { key, from, to });
  const count = target.full === undefined ? to - (target.start ?? 0) : target.full - to;
  play.record(corrected({ key: target.count, from: play.sheet.count[target.count] ?? 0, to: count }));
}

export function setSwitch(play: Play, key: string, on: boolean): Decision {
  if (!play.game.switches(play.sheet).includes(key) || play.is(key) === on) return refuse('nothing');
  play.say(on ? 'hand.on' : 'hand.off', 'G-2', { key });
  if (play.game.timers?.some(({ count }) => count === key))
    play.record(on ? raised({ key, to: 1 }) : cleared({ key }));
  else if (!play.game.flip?.(play, key, on)) play.record(flagged({ key, on }));
  return play.is(key) === on ? undefined : refuse('derived', { key }, 'G-2');
}

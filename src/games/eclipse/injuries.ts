import { added } from '../../engine/common-facts';
import { listOf } from '../../engine/fields';
import type { Play } from '../../engine/game';
import { MINUTES, type Sheet } from '../../engine/sheet';

/** Minutes that have gone by with an injury untreated. `memo.injuredAt` has its value as each of them came. */
export const INJURY_COUNTS = { untreatedFor: 0 };

/** Dates each new injury. First aid goes to the oldest. */
export function dateInjuries({ count, memo }: Sheet): void {
  const { injuries = 0, untreatedFor = 0 } = count;
  const dates = listOf(memo.injuredAt);
  while (dates.length < injuries) dates.push(untreatedFor);
  memo.injuredAt = injuries ? dates.slice(-injuries).join(' ') : undefined;
  if (!injuries) count.untreatedFor = 0;
}

/** EP-13: first aid reaches an injury for 24 hours. */
export function ageInjuries(play: Play, minutes: number): void {
  const { count, memo } = play.sheet;
  if (!count.injuries) return;
  const now = (count.untreatedFor ?? 0) + minutes;
  const late = listOf(memo.injuredAt).filter((date) => now - date > MINUTES.day).length;
  play.record(added({ key: 'untreatedFor', by: minutes }));
  if (!late) return;
  play.record(added({ key: 'injuries', by: -late }));
  play.say('ep.tooLate', 'EP-13', { n: late });
}

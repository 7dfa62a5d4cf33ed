import { added } from './common-facts';
import type { Play } from './game';
import type { Roll } from './rolls';

/** First aid reaches each injury once. The injury is taken as the roll is owed, so none is promised twice. */
export function oweFirstAid(play: Play, roll: Omit<Roll, 'kind' | 'test'>): void {
  play.links.same = `firstAid:${play.sheet.count.injuries}`;
  play.record(added({ key: 'injuries', by: -1 }));
  play.owe({ kind: 'firstAid', test: 'amount', ...roll });
}

/** A dismissed roll treated nothing. */
export function giveBackInjury(play: Play, { kind }: Roll): void {
  if (kind === 'firstAid') play.record(added({ key: 'injuries', by: 1 }));
}

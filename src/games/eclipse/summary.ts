import type { Summary, Tag } from '../../engine/layout';
import { clamp } from '../../engine/note';
import { mentalStates } from './mind';
import {
  extraLayersOf,
  feltWoundsOf,
  isActive,
  isBleeding,
  isDead,
  isDisabled,
  isUnconscious,
  turnsToLive,
  type Eclipse,
} from './model';

function tagsOf(sheet: Eclipse): Tag[] {
  const { count, flag } = sheet;
  if (isDead(sheet)) return [{ key: 'state.dead', tone: 'grave' }];
  const tags: Tag[] = [];
  if (count.wounds) tags.push({ key: 'tag.wounds', with: { n: count.wounds }, tone: 'warn' });
  if (isBleeding(sheet)) tags.push({ key: 'tag.bleeding', with: { n: turnsToLive(sheet) }, tone: 'grave' });
  if (isUnconscious(sheet)) tags.push({ key: 'state.unconscious', tone: 'grave' });
  if (isDisabled(sheet)) tags.push({ key: 'state.shutDown', tone: 'grave' });
  for (const key of ['knockedDown', 'crashed', 'disoriented'] as const) {
    if (flag[key]) tags.push({ key: `state.${key}`, tone: 'bad' });
  }
  if (count.stress) tags.push({ key: 'tag.stress', with: { n: count.stress }, tone: 'bruise' });
  return [...tags, ...mentalStates(sheet)];
}

export function summary(sheet: Eclipse): Summary {
  const { count, profile } = sheet;
  const parts = [
    { key: 'tag.wounds', rule: 'EP-6', n: feltWoundsOf(sheet), each: -10 },
    { key: 'tag.traumas', rule: 'EP-17', n: count.traumas, each: -10 },
    { key: 'tag.layers', rule: 'EP-1', n: extraLayersOf(sheet), each: -20 },
  ];
  return {
    value: profile.durability - count.damage,
    max: profile.durability,
    unit: 'durability',
    health: isDead(sheet) ? 0 : clamp(1 - count.damage / profile.durability, 0, 1),
    boxes: [],
    penalties: parts.flatMap(({ key, rule, n, each }) =>
      n ? { key, rule, with: { n }, amount: n * each } : [],
    ),
    tags: tagsOf(sheet),
    down: !isActive(sheet),
  };
}

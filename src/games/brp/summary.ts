import type { Summary, Tag } from '../../engine/layout';
import { clamp } from '../../engine/note';
import { damageBonusOf, isDead, isUnconscious, type Brp } from './model';

export function summary(sheet: Brp): Summary {
  const { count, profile } = sheet;
  const bonus = damageBonusOf(sheet);
  const down = isDead(sheet) || isUnconscious(sheet);
  const tags: Tag[] = [];
  if (down) tags.push({ key: isDead(sheet) ? 'state.dead' : 'state.unconscious', tone: 'grave' });
  if (count.light) tags.push({ key: 'tag.light', with: { n: count.light }, tone: 'bruise' });
  if (count.stunned) tags.push({ key: 'tag.halved', rule: 'BR-7', tone: 'warn' });
  if (bonus !== profile.damageBonus) tags.push({ key: 'tag.bonus', with: { bonus }, tone: 'warn' });
  return {
    value: profile.hitPoints - count.serious,
    max: profile.hitPoints,
    unit: 'hitPoints',
    health: clamp(1 - count.serious / profile.hitPoints, 0, 1),
    shaded: clamp(count.light / profile.hitPoints, 0, 1),
    boxes: [],
    penalties: [],
    tags,
    down,
  };
}

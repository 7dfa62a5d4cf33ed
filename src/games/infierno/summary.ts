import type { Summary, Tag } from '../../engine/layout';
import { clamp } from '../../engine/note';
import { aftermathsOf, isObject, resistanceOf, statsOf, TRACK, type Infierno } from './model';

export const isDestroyed = (sheet: Infierno) =>
  isObject(sheet) && (sheet.flag.destroyed || resistanceOf(sheet) <= 0);

/** IC-5: only the worse box counts. IC-17: aftermaths add to it. */
function penaltiesOf(sheet: Infierno): Summary['penalties'] {
  const box = sheet.flag.disabled ? 'disabled' : sheet.flag.wounded ? 'wounded' : undefined;
  return [
    ...(box ? [{ key: `state.${box}`, rule: 'IC-5', amount: box === 'disabled' ? -5 : -2 }] : []),
    ...aftermathsOf(sheet).flatMap(({ text, preset = '', penalty }) =>
      penalty ? { key: 'mark.name', rule: 'IC-17', with: { text, preset }, amount: penalty } : [],
    ),
  ];
}

export function summary(sheet: Infierno): Summary {
  const { flag, count } = sheet;
  const { resistance: max, rd } = statsOf(sheet);
  const value = resistanceOf(sheet);
  const tags: Tag[] = [];
  if (isDestroyed(sheet)) tags.push({ key: 'state.destroyed', tone: 'grave' });
  if (flag.dead || flag.dying) tags.push({ key: flag.dead ? 'state.dead' : 'state.dying', tone: 'grave' });
  if (flag.unconscious) tags.push({ key: 'state.unconscious', tone: 'grave' });
  if (count.bruises) tags.push({ key: 'tag.bruises', with: { n: count.bruises }, tone: 'bruise' });
  if (count.fatigue) tags.push({ key: `fatigue.${count.fatigue}`, tone: 'warn' });
  if (rd) tags.push({ key: 'tag.rd', with: { rd }, tone: 'plain' });
  return {
    value,
    max,
    unit: 'resistance',
    health: isDestroyed(sheet) ? 0 : clamp(value / max, 0, 1),
    shaded: clamp(count.bruises / max, 0, 1),
    boxes: isObject(sheet) ? [] : TRACK,
    penalties: penaltiesOf(sheet),
    tags,
    down: flag.dead || flag.dying || flag.unconscious || isDestroyed(sheet),
  };
}

import { protectionAt, sum } from '../../engine/armour/model';
import type { Summary, Tag } from '../../engine/layout';
import type { Sheet } from '../../engine/sheet';

export function summary({ armour, flag }: Sheet): Summary {
  const spots = armour.segments.map((segment) => protectionAt(armour, { segment }));
  const full = sum(spots, (spot) => spot.full);
  const broken = spots.filter((spot) => spot.items.length && !spot.integrity).length;
  const tags = armour.wounds.map((wound): Tag => ({ key: 'tag.segment', with: { ...wound }, tone: 'bad' }));
  if (broken) tags.push({ key: 'tag.broken', with: { n: broken }, tone: 'warn' });
  if (flag.dead) tags.unshift({ key: 'state.dead', tone: 'grave' });
  return {
    value: sum(armour.wounds, ({ amount }) => amount),
    unit: 'wounds',
    health: full ? sum(spots, (spot) => spot.integrity) / full : 1,
    boxes: [],
    penalties: [],
    tags,
    down: flag.dead === true,
  };
}

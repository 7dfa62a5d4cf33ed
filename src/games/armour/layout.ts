import { sum } from '../../engine/armour/model';
import type { Layout } from '../../engine/layout';
import type { Sheet } from '../../engine/sheet';

/** The figure is all of this sheet, and every game has that. */
export function layout({ armour }: Sheet): Layout {
  const n = sum(armour.wounds, ({ amount }) => amount);
  return {
    stats: [],
    tracks: [],
    stamp: n ? { label: { key: 'arStamp', with: { n } }, value: n } : undefined,
  };
}

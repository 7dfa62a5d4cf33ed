import { factKind, integer, word } from '../fact';
import { clamp } from '../note';
import type { Sheet } from '../sheet';
import { itemsAt, lostAt, placeOf, spotSchema, woundsAt, type Item } from './model';

export function setItems(sheet: Sheet, items: readonly Item[]): void {
  sheet.armour = { ...sheet.armour, items };
}

/** AR-4: each point lost is booked to the piece put on last that has any, bases last of all. */
export const worn = factKind('ar.wear', { spot: spotSchema, by: integer }, (sheet: Sheet, { spot, by }) => {
  const layers = itemsAt(sheet.armour, spot).reverse();
  layers.sort((a, b) => Number(a.kind === 'base') - Number(b.kind === 'base'));
  if (by < 0) layers.reverse();
  const changed = new Map<Item, Item>();
  let left = by;
  for (const item of layers) {
    const before = lostAt(item, spot);
    const after = clamp(before + left, 0, item.integrity);
    left -= after - before;
    const lost = Array.from({ length: Math.max(1, item.segments.length) }, (_, n) => item.lost[n] ?? 0);
    changed.set(item, { ...item, lost: lost.with(placeOf(item, spot), after) });
  }
  setItems(
    sheet,
    sheet.armour.items.map((item) => changed.get(item) ?? item),
  );
});

export const wounded = factKind(
  'ar.wound',
  { segment: word, by: integer },
  (sheet: Sheet, { segment, by }) => {
    const amount = clamp(woundsAt(sheet.armour, segment) + by, 0, 99_999);
    const others = sheet.armour.wounds.filter((wound) => wound.segment !== segment);
    sheet.armour = { ...sheet.armour, wounds: amount ? [...others, { segment, amount }] : others };
  },
);

/** What a hit can state. The rest are in `wardrobe-facts.ts`, which loads on demand. */
export const ARMOUR_FACTS = [worn, wounded];

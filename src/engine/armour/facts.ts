import * as v from 'valibot';
import { factKind, integer, quantity, word } from '../fact';
import { clamp } from '../note';
import type { Sheet } from '../sheet';
import { misfit } from './layering';
import {
  designSchema,
  itemsAt,
  lostAt,
  placeOf,
  segmentsSchema,
  spotSchema,
  woundsAt,
  type Item,
} from './model';

export function setItems(sheet: Sheet, items: readonly Item[]): void {
  sheet.armour = { ...sheet.armour, items };
}

/** What no longer fits, because another device filled the segment first, is kept stowed. */
export function putOn(sheet: Sheet, item: Item): void {
  const others = sheet.armour.items
    .filter(({ id }) => id !== item.id)
    .map((other) => (other.kind === 'shield' && item.kind === 'shield' ? { ...other, stowed: true } : other));
  const stowed = misfit({ ...sheet.armour, items: others }, item) !== undefined;
  setItems(sheet, [...others, { ...item, stowed }]);
}

export const equipped = factKind(
  'ar.equip',
  { id: word, design: designSchema },
  (sheet: Sheet, { id, design }) => putOn(sheet, { ...design, id, lost: [], stowed: false }),
);

export const stowed = factKind('ar.stow', { id: word, on: v.boolean() }, (sheet: Sheet, { id, on }) => {
  const { items } = sheet.armour;
  const item = items.find((one) => one.id === id);
  if (item && !on) return putOn(sheet, item);
  setItems(
    sheet,
    items.map((one) => (one === item ? { ...one, stowed: true } : one)),
  );
});

export const powered = factKind('ar.power', { id: word, on: v.boolean() }, (sheet: Sheet, { id, on }) =>
  setItems(
    sheet,
    sheet.armour.items.map((item) => (item.id === id ? { ...item, powered: on } : item)),
  ),
);

export const discarded = factKind('ar.discard', { id: word }, (sheet: Sheet, { id }) =>
  setItems(
    sheet,
    sheet.armour.items.filter((item) => item.id !== id),
  ),
);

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

export const spentDay = factKind('ar.day', { cost: quantity }, (sheet: Sheet, { cost }) => {
  sheet.armour = { ...sheet.armour, days: sheet.armour.days + 1, cost: sheet.armour.cost + cost };
});

export const reshaped = factKind('ar.body', { segments: segmentsSchema }, (sheet: Sheet, { segments }) => {
  sheet.armour = { ...sheet.armour, segments };
});

export const ARMOUR_FACTS = [equipped, stowed, powered, discarded, worn, wounded, spentDay, reshaped];

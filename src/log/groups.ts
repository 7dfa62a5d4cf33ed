import { sheetsIn } from './gesture';
import type { Order } from './table';
import { hasSheet, type SheetView, type View } from './view';

export type Group = [SheetView, ...SheetView[]];

export const sheetViews = (views: ReadonlyMap<string, View>, table: string) =>
  sheetsIn(views.values(), table).filter(hasSheet);

/** The sheets that share a slot, in initiative order and then oldest first. */
export function groupsOf(views: readonly SheetView[], order: Order = []): Map<string, Group> {
  const groups = new Map<string, Group>();
  for (const view of views) {
    const group = groups.get(view.sheet.slot);
    if (group) group.push(view);
    else groups.set(view.sheet.slot, [view]);
  }
  const places = new Map(order.map(({ slot }, n) => [slot, n]));
  const placeOf = (slot: string) => places.get(slot) ?? order.length;
  return new Map([...groups].sort(([a], [b]) => placeOf(a) - placeOf(b)));
}

import type { View } from '../../log/view';
import { onEntries } from '../appending';
import { useLogs } from '../logs';
import { membershipOf } from './membership';
import { keepMySheet, seatOf } from './seats';

const isRemoved = (views: ReadonlyMap<string, View>, table: string, log: string) =>
  views.get(log)?.sheet?.deleted || views.get(table)?.table?.deleted;

/** When another device deletes this player's sheet, or its table, a copy stays in a table of their own. */
export function keepRemovedSheets(): void {
  let before = useLogs.getState().views;
  useLogs.subscribe((now, last) => void (now.views !== last.views && (before = last.views)));
  onEntries((added) => {
    const { device } = useLogs.getState();
    const previous = before;
    const theirs = added.filter((entry) => entry.device !== device && membershipOf(entry.table));
    // After the merge that brought them has told every listener.
    queueMicrotask(() => {
      for (const table of new Set(theirs.map((entry) => entry.table))) {
        const mine = seatOf(table)?.sheet ?? '';
        if (isRemoved(useLogs.getState().views, table, mine) && !isRemoved(previous, table, mine))
          keepMySheet(table).catch(() => undefined);
      }
    });
  });
}

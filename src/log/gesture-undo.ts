import type { Entry } from './entry';
import { canRedo } from './history';
import type { Ledger } from './ledger';
import type { Plan } from './rework';
import { planFor, type Way } from './undo';

/** A combat's start goes with all that moved it on, and whatever a table lost to one undo comes back together. */
function goingWith(table: Ledger, entry: Entry): string[] {
  const undos = table.undoneBy(entry.id);
  if (undos.length) return undos.flatMap((undo) => table.entry(undo)?.undo ?? []);
  if (entry.action !== 'combat') return [];
  return table.items
    .slice(table.positionOf(entry))
    .flatMap(({ status, entry: later }) =>
      status === 'ok' && later.facts[0]?.id === entry.facts[0]?.id && table.standing(later.id)
        ? later.id
        : [],
    );
}

/** A gesture, and those that go with it. G-4: one that answered a rest's rolls stands for the whole rest. */
export function batchesWith(ledgers: readonly Ledger[], batch: string): string[] {
  const others = ledgers.flatMap((ledger) =>
    ledger
      .batch(batch)
      .flatMap((entry) => (ledger.log === ledger.home ? goingWith(ledger, entry) : (entry.part ?? [])))
      .flatMap((id) => ledger.entry(ledger.rootOf(id))?.batch ?? []),
  );
  return [...new Set([batch, ...others])];
}

/** Whether any of an undone gesture has been done again since. Then none of it can come back. */
export const isOvertaken = (ledgers: readonly Ledger[], batch: string) =>
  ledgers.some((ledger) =>
    ledger.batch(batch).some(({ id }) => ledger.undoneBy(id).length && !canRedo(ledger, id)),
  );

/** Undoes or redoes all that one gesture did to these logs. */
export function planGesture(way: Way, ledgers: readonly Ledger[], batch: string, token: string): Plan[] {
  const batches = batchesWith(ledgers, batch);
  return ledgers.flatMap((ledger) => {
    const entries = batches.flatMap((one) => ledger.batch(one));
    // A sheet that the gesture made is deleted whole, so that it can be restored whole.
    const creation = entries.find(({ action }) => action === 'create');
    const ids = (creation && way === 'undo' ? [creation] : entries).map(({ id }) => id);
    return (ids.length && planFor(way, ledger, ids, token)) || [];
  });
}

/** How many more of a table's changes a plan takes with the one that was asked for. */
export const othersTakenBy = ({ log, home, drafts }: Plan) =>
  log === home ? (drafts[0]?.undo?.length ?? 1) - 1 : 0;

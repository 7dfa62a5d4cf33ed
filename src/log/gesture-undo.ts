import type { Entry } from './entry';
import { canRedo } from './history';
import type { Ledger } from './ledger';
import type { Plan } from './rework';
import { planFor, type Way } from './undo';

/** The gestures that moved a combat on. Once its start is undone, those that were undone with it. */
function turnsAfter(ledger: Ledger, start: Entry): string[] {
  const undos = (id: string) => ledger.undoneBy(id).join();
  return ledger.items.slice(ledger.positionOf(start)).flatMap(({ status, entry }) => {
    const isOfCombat =
      status === 'ok' && entry.facts[0]?.id === start.facts[0]?.id && entry.action !== 'follow';
    return isOfCombat && undos(entry.id) === undos(start.id) ? entry.batch : [];
  });
}

/** A gesture, with those that go with it: a rest's rolls stand for the rest (G-4), and a combat's start for its turns. */
export function batchesWith(ledgers: readonly Ledger[], batch: string): string[] {
  const others = ledgers.flatMap((ledger) =>
    ledger.batch(batch).flatMap((entry) => {
      if (entry.action === 'combat') return turnsAfter(ledger, entry);
      return (entry.part && ledger.entry(ledger.rootOf(entry.part))?.batch) || [];
    }),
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

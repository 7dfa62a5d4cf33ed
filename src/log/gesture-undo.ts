import type { Ledger } from './ledger';
import type { Plan } from './rework';
import { planFor, type Way } from './undo';

/** G-4: a gesture that answered a rest's rolls stands for the gesture that began the rest too. */
export function batchesWith(ledgers: readonly Ledger[], batch: string): string[] {
  const rests = ledgers.flatMap((ledger) =>
    ledger.batch(batch).flatMap(({ part }) => (part && ledger.entry(ledger.rootOf(part))?.batch) || []),
  );
  return [...new Set([batch, ...rests])];
}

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

import * as v from 'valibot';
import { rollSchema } from '../engine/rolls';
import type { Sheet } from '../engine/sheet';
import { counts, type Entry } from './entry';
import { byOrder } from './envelope';
import { Ledger } from './ledger';

const counted = (ledger: Ledger) =>
  ledger.items.flatMap((item) =>
    item.status === 'ok' && counts(ledger.verdict(item.entry.id)) ? item.entry : [],
  );

/** The entries that began the latest rest among these sheets, one for each sheet that took part. */
export function lastRest(ledgers: readonly Ledger[]): Entry[] {
  const rests = ledgers.flatMap(
    (ledger) => counted(ledger).findLast(({ action }) => action === 'rest') ?? [],
  );
  const latest = rests.toSorted(byOrder).at(-1);
  return rests.filter(({ batch }) => batch === latest?.batch);
}

/** The sheet as a rest found it. Later undos and redos are kept, since they say which earlier entries count. */
export function sheetBefore(ledger: Ledger, rest: Entry): Sheet | undefined {
  const earlier = new Ledger(ledger.log, ledger.home);
  earlier.add(
    ledger.items.filter(({ entry }) => byOrder(entry, rest) < 0 || 'undo' in entry || 'redo' in entry),
  );
  return earlier.view('').sheet;
}

/** The states that a rest's rolls tried to end, and failed to. */
export function failedAgainst(ledger: Ledger, rest: Entry): Set<string> {
  const failures = counted(ledger).filter(
    ({ part, notes }) => part === rest.id && notes[0]?.key === 'roll.failed',
  );
  return new Set(
    failures.flatMap(({ cause = '', answers }) => {
      const roll = ledger
        .entry(cause)
        ?.facts.find(({ type, index }) => type === 'owe' && index === answers)?.roll;
      return (v.is(rollSchema, roll) && roll.needs) || [];
    }),
  );
}

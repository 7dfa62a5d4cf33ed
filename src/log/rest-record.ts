import type { Sheet } from '../engine/sheet';
import { counts, type Entry } from './entry';
import { byOrder } from './envelope';
import { rollOf } from './inputs';
import type { Ledger } from './ledger';
import type { Checked } from './validate';

const counted = (ledger: Ledger, item: Checked): item is Checked & { entry: Entry } =>
  item.status === 'ok' && counts(ledger.verdict(item.entry.id));

/** The entries that began the latest rest among these sheets, one for each sheet that took part. */
export function lastRest(ledgers: readonly Ledger[]): Entry[] {
  const rests = ledgers.flatMap((ledger) => {
    const isRest = (item: Checked) => counted(ledger, item) && item.entry.action === 'rest';
    return ledger.entry(ledger.items.findLast(isRest)?.entry.id ?? '') ?? [];
  });
  // A rest that an undo has worked out again still belongs to the gesture that began it.
  const batchOf = (rest?: Entry) =>
    ledgers.find(({ log }) => log === rest?.log)?.versionsOf(rest?.id ?? '')[0]?.batch;
  const latest = batchOf(rests.toSorted(byOrder).at(-1));
  return rests.filter((rest) => batchOf(rest) === latest);
}

/** The sheet as a rest found it. */
export const sheetBefore = (ledger: Ledger, rest: Entry): Sheet | undefined =>
  ledger.stateBefore(ledger.positionOf(rest)).sheet;

/** The entries with which a rest went on, as far as they count. */
const partsOf = (ledger: Ledger, rest: Entry) =>
  ledger.items
    .slice(ledger.positionOf(rest))
    .flatMap((item) => (counted(ledger, item) && item.entry.part === rest.id ? item.entry : []));

/** The sheet as a rest left it, whatever has happened to it since. */
export const sheetAfter = (ledger: Ledger, rest: Entry): Sheet | undefined =>
  ledger.stateBefore(ledger.positionOf(partsOf(ledger, rest).at(-1) ?? rest) + 1).sheet;

export const wasCutShort = (ledger: Ledger, rest: Entry) =>
  partsOf(ledger, rest).some(({ notes }) => notes[0]?.key === 'rest.stopped');

/** The states that a rest's rolls tried to end, and failed to. */
export function failedAgainst(ledger: Ledger, rest: Entry): Set<string> {
  const failures = partsOf(ledger, rest).filter(({ notes }) => notes[0]?.key === 'roll.failed');
  return new Set(failures.flatMap((entry) => rollOf(ledger, entry)?.needs ?? []));
}

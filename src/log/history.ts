import type { Note } from '../engine/note';
import { isUndoable, type Verdict } from './entry';
import type { Ledger } from './ledger';
import { tellingOf } from './lines';
import { canRedo } from './undo';
import { byOrder } from './envelope';
import type { Checked } from './validate';

/** One line of a history. A rest is one line, however many rolls it took. */
export interface HistoryRow {
  id: string;
  device: string;
  at?: number;
  batch?: string;
  verdict: Verdict;
  notes: Note[];
  /** What happened later in the same rest. */
  parts: Note[];
  /** It was worked out from a sheet that has changed since. With its inputs, it can be worked out again. */
  outdated?: 'for-good' | 'reworkable';
  offers?: 'undo' | 'redo';
}

function partsOf(ledger: Ledger, id: string, verdict: Verdict): Note[] {
  const parts = ledger.versionsOf(id).flatMap((version) => ledger.parts.get(version.id) ?? []);
  return parts.sort(byOrder).flatMap((part) => {
    const standing = ledger.standing(part.id);
    if (standing) return tellingOf(ledger, standing).notes;
    return ledger.verdict(part.id) === verdict ? part.notes : [];
  });
}

function rowOf(ledger: Ledger, item: Checked): HistoryRow {
  const { id, device } = item.entry;
  const standing = ledger.standing(id);
  const verdict = ledger.verdict(standing?.id ?? id) ?? 'waiting';
  if (item.status !== 'ok') return { id, device, verdict, notes: [], parts: [] };
  const { at, batch, notes } = item.entry;
  const open = isUndoable(item.entry) && verdict !== 'undone';
  const offers = canRedo(ledger, id) ? 'redo' : open ? 'undo' : undefined;
  const telling = standing ? tellingOf(ledger, standing) : { notes };
  return { id, device, at, batch, verdict, ...telling, parts: partsOf(ledger, id, verdict), offers };
}

/** A log's history, newest first. Only the rows that are asked for are worked out. */
export function historyOf(ledger: Ledger) {
  const { length } = ledger.heads;
  const head = (index: number) => ledger.heads[length - 1 - index];
  return {
    length,
    at(index: number) {
      const item = head(index);
      return item && rowOf(ledger, item);
    },
  };
}

import type { Note } from '../engine/note';
import { counts, isRemark, isUndoable, type Entry, type Verdict } from './entry';
import type { Ledger } from './ledger';
import { listIn } from './lists';
import type { Checked } from './validate';

/** One line of a history. A rest is one line, however many rolls it took. */
export interface HistoryRow {
  id: string;
  device: string;
  at?: number;
  verdict: Verdict;
  notes: Note[];
  /** What happened later in the same rest. */
  parts: Note[];
  offers?: 'undo' | 'redo';
}

function rowOf(ledger: Ledger, item: Checked, later: readonly Entry[] = []): HistoryRow {
  const { id, device } = item.entry;
  const verdict = ledger.verdict(id) ?? 'waiting';
  if (item.status !== 'ok') return { id, device, verdict, notes: [], parts: [] };
  const { at, notes } = item.entry;
  const parts = later.flatMap((part) => {
    const own = ledger.verdict(part.id);
    return counts(own) || own === verdict ? part.notes : [];
  });
  const open = isUndoable(item.entry) && verdict !== 'undone';
  const offers = ledger.undoneBy(id).length ? 'redo' : open ? 'undo' : undefined;
  return { id, device, at, verdict, notes, parts, offers };
}

/** A log's history, newest first. Only the chapters that are asked for are worked out. */
export function historyOf(ledger: Ledger) {
  const heads: Checked[] = [];
  const parts = new Map<Entry, Entry[]>();
  for (const item of ledger.items) {
    if (item.status === 'ok' && isRemark(item.entry)) continue;
    const whole = item.status === 'ok' && item.entry.part && ledger.entry(item.entry.part);
    if (whole && !whole.part && !isRemark(whole)) listIn(parts, whole).push(item.entry);
    else heads.push(item);
  }
  heads.reverse();
  return {
    /** The ledger's size. While that stands, this history follows its undos. */
    size: ledger.size,
    length: heads.length,
    idAt: (index: number) => heads[index]?.entry.id ?? '',
    at(index: number) {
      const item = heads[index];
      return item && rowOf(ledger, item, item.status === 'ok' ? parts.get(item.entry) : []);
    },
  };
}

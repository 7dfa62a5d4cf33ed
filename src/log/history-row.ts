import type { Note } from '../engine/note';
import { isUndoable, type Entry, type Verdict } from './entry';

/** One line of a history. A rest is one line, however many rolls it took. */
export interface HistoryRow {
  id: string;
  device: string;
  at?: number;
  batch?: string;
  verdict: Verdict;
  notes: Note[];
  /** It has later parts, as a rest with rolls does. */
  goesOn?: boolean;
  /** It was worked out from a sheet that has changed since. With its inputs, it can be worked out again. */
  outdated?: 'for-good' | 'reworkable';
  offers?: 'undo' | 'redo';
}

/** A log longer than this keeps a screen of its newest rows in its snapshot, so History opens before it is replayed. */
export const RECENT = { above: 300, rows: 10 };

/** The newest rows, after an entry that this device has just made. */
export function withRowOf(entry: Entry, rows: readonly HistoryRow[] = []): readonly HistoryRow[] {
  const { id, device, at, batch, notes, part } = entry;
  if (part) return rows.map((row) => (row.id === part ? { ...row, goesOn: true } : row));
  if (!notes.length) return rows;
  const offers = isUndoable(entry) ? 'undo' : undefined;
  return [{ id, device, at, batch, verdict: 'applied', notes, offers }, ...rows.slice(0, RECENT.rows - 1)];
}

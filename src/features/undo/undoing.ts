import type { EntryLine } from '../../log/view';
import { redo, redoBatch, undo, undoBatch } from '../../store/undoing';
import { tell, unreadable } from '../../ui/overlays';

function offerRedo(what: string, again: () => Promise<void>): void {
  const action = { label: 'redo', run: () => void again().catch(unreadable) };
  tell({ note: { key: 'undone', with: { what } }, action });
}

/** A sheet takes back only its own part of a gesture. */
export const undoLine = (log: string, { id }: EntryLine, what: string) =>
  undo(log, id).then(() => offerRedo(what, () => redo(log, id)), unreadable);

/** The board takes back all of it. */
export const undoGesture = (logs: readonly string[], { batch }: EntryLine, what: string) =>
  undoBatch(batch, logs).then(() => offerRedo(what, () => redoBatch(batch, logs)), unreadable);

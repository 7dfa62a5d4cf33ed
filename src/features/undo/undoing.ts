import type { EntryLine } from '../../log/view';
import { tell, unreadable } from '../../ui/overlays';

/** Undoing replays the log, and that code loads when it is first needed. */
export const loadUndoing = () => import('../../store/undoing');

function offerRedo(what: string, again: () => Promise<void>): void {
  const action = { label: 'redo', run: () => void again().catch(unreadable) };
  tell({ note: { key: 'undone', with: { what } }, action });
}

/** A sheet takes back only its own part of a gesture. */
export const undoLine = (log: string, { id }: EntryLine, what: string) =>
  loadUndoing()
    .then(({ undo, redo }) => undo(log, id).then(() => offerRedo(what, () => redo(log, id))))
    .catch(unreadable);

/** The board takes back all of it. */
export const undoGesture = (logs: readonly string[], { batch }: EntryLine, what: string) =>
  loadUndoing()
    .then(({ undoBatch, redoBatch }) =>
      undoBatch(batch, logs).then(() => offerRedo(what, () => redoBatch(batch, logs))),
    )
    .catch(unreadable);

import { byOrder, type Envelope } from './envelope';
import { kindOfLog } from './log-kind';
import type { View } from './view';

const did = (entry: Envelope, action: string) => 'action' in entry && entry.action === action;

/** Whether an entry may be private, or may make others shareable. */
export const mayUnlockLog = (entry: Envelope) =>
  ['create', 'notes', 'reveal'].some((action) => did(entry, action));

/** A sheet that cannot be read may be a hidden one, so it is private too. */
export const isPrivate = (view: View | undefined) =>
  !view || (kindOfLog(view.log, view.home) === 'sheet' && view.sheet?.hidden !== false);

/** The entries of a log that may leave the GM's device: none while it is private, and never the GM's notes. */
export function shareable(view: View | undefined, entries: readonly Envelope[]): readonly Envelope[] {
  if (isPrivate(view)) return [];
  const reveal = entries
    .filter((entry) => did(entry, 'reveal'))
    .sort(byOrder)
    .at(-1);
  return reveal ? entries.filter((entry) => !did(entry, 'notes') || byOrder(entry, reveal) > 0) : entries;
}

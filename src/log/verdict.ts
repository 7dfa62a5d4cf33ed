import { counts, isRemark, type Entry, type Verdict } from './entry';
import { EntryIndex } from './entry-index';
import { byOrder } from './envelope';
import { applyEntry, type State } from './replay';

/** Applies an entry to the state, unless it is retracted, its cause does not count, or a rival came first. */
export function replayEntry(
  state: State,
  entry: Entry,
  index: EntryIndex,
  verdicts: ReadonlyMap<string, Verdict>,
): Verdict {
  if (isRemark(entry)) return 'applied';
  if (index.undoneBy(entry.id).length) {
    if (entry.action !== 'create') return 'undone';
    // Undoing a creation deletes the sheet or table, so that it can be restored with everything after it.
    applyEntry(state, entry);
    const made = state.sheet ?? state.table;
    if (made) made.deleted = true;
    return 'undone';
  }
  if (index.isWithdrawn(entry.id)) return 'lapsed';
  for (const link of [entry.cause, entry.part]) {
    if (link === undefined) continue;
    const cause = index.entry(link);
    if (!cause || byOrder(cause, entry) >= 0) return 'waiting';
    const verdict = verdicts.get(link) ?? 'waiting';
    if (!counts(verdict)) return verdict === 'invalid' || verdict === 'newer' ? 'waiting' : verdict;
  }
  const cameFirst = (rival: Entry) => byOrder(rival, entry) < 0 && counts(verdicts.get(rival.id));
  return [...index.rivalsOf(entry), ...index.versionsOf(entry.id)].some(cameFirst)
    ? 'superseded'
    : applyEntry(state, entry);
}

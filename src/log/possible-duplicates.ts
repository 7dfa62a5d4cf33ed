import { madeApart, type Entry } from './entry';
import { byOrder, type Envelope } from './envelope';
import type { Checked } from './validate';

/** How far back to look, and how close in time two entries are when the second's author had seen the first. */
const REACH = { entries: 100, milliseconds: 20_000 };

/** Finds the entries of a log that may be one event, entered on two devices. */
export class PossibleDuplicates {
  /** The devices that have entered each amount. With only one, there is no duplicate to look for. */
  private readonly authors = new Map<string, Set<string>>();
  private readonly kept = new Set<string>();
  private readonly found = new Map<string, Entry>();

  add({ like, device, keep = [] }: Entry): void {
    if (like) this.authors.set(like, (this.authors.get(like) ?? new Set<string>()).add(device));
    for (const id of keep) this.kept.add(id);
  }

  /** Looks again at the entry in this position, which has just been replayed. */
  review(
    items: readonly Checked[],
    position: number,
    counts: (entry: Envelope) => boolean,
    first: (entry: Entry) => Entry,
  ): void {
    const item = items[position];
    if (item?.status !== 'ok') return;
    this.found.delete(item.entry.id);
    // An entry that was worked out again is still its first author's.
    const entry = first(item.entry);
    if (!entry.like || !entry.seen || this.authors.get(entry.like)?.size === 1 || !counts(item.entry)) return;
    const matches = (other: Entry) =>
      other.like === entry.like &&
      other.device !== entry.device &&
      (madeApart(other, entry) || Math.abs(other.at - entry.at) < REACH.milliseconds);
    const earlier = items.slice(Math.max(0, position - REACH.entries), position);
    if (earlier.some((other) => other.status === 'ok' && counts(other.entry) && matches(first(other.entry))))
      this.found.set(item.entry.id, entry);
  }

  /** Those that nobody has dealt with, oldest first. */
  get open(): Entry[] {
    return [...this.found.values()].filter(({ id }) => !this.kept.has(id)).sort(byOrder);
  }
}

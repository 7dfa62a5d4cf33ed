import { madeApart, type Entry } from './entry';
import { listIn } from './lists';
import type { Checked } from './validate';

/** Entries with one key compete, and only the first of them counts. */
function contestOf({ answers, cause, once, same }: Entry): string | undefined {
  if (answers !== undefined) return `roll ${cause} ${answers}`;
  return once ? `once ${once}` : same && `same ${same}`;
}

/** How the entries of one log refer to each other: which retract which, and which compete. It knows no state. */
export class EntryIndex {
  private readonly byId = new Map<string, Checked>();
  private readonly contests = new Map<string, Entry[]>();
  private readonly retractions = new Map<string, string[]>();
  private readonly redone = new Set<string>();

  has(id: string): boolean {
    return this.byId.has(id);
  }

  entry(id: string): Entry | undefined {
    const item = this.byId.get(id);
    return item?.status === 'ok' ? item.entry : undefined;
  }

  /** The retractions of an entry that no redo has cancelled. */
  undoneBy(id: string): string[] {
    return this.retractions.get(id)?.filter((retraction) => !this.redone.has(retraction)) ?? [];
  }

  /** The other entries that say the same thing as this one. */
  rivalsOf(entry: Entry): Entry[] {
    const rivals = this.contests.get(contestOf(entry) ?? '') ?? [];
    const always = entry.answers !== undefined || entry.once;
    return rivals.filter((rival) => rival.id !== entry.id && (always || madeApart(rival, entry)));
  }

  /** Returns the earlier entries whose verdict this one may change. */
  protected index(item: Checked): Entry[] {
    this.byId.set(item.entry.id, item);
    if (item.status !== 'ok') return [];
    const { id, undo = [], redo = [] } = item.entry;
    const contest = contestOf(item.entry);
    if (contest) listIn(this.contests, contest).push(item.entry);
    for (const target of undo) listIn(this.retractions, target).push(id);
    for (const retraction of redo) this.redone.add(retraction);
    const targets = [...undo, ...redo.flatMap((retraction) => this.entry(retraction)?.undo ?? [])];
    return targets.flatMap((target) => this.entry(target) ?? []);
  }
}

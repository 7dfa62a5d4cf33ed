import { madeApart, type Entry } from './entry';
import { listIn } from './lists';
import type { Checked } from './validate';

/** The action of a retraction that an undo brought with it, as against one that someone asked for. */
export const REWORK = 'rework';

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
  private readonly rewrites = new Map<string, Entry[]>();
  private readonly redone = new Set<string>();

  has(id: string): boolean {
    return this.byId.has(id);
  }

  entry(id: string): Entry | undefined {
    const item = this.byId.get(id);
    return item?.status === 'ok' ? item.entry : undefined;
  }

  /** The id of the entry as it was first written, which names the change through all its versions. */
  rootOf(id: string): string {
    const first = this.entry(this.entry(id)?.replaces ?? '');
    return first && !first.replaces ? first.id : id;
  }

  /** A change as first written, and then as each undo worked it out again. */
  versionsOf(id: string): Entry[] {
    const root = this.rootOf(id);
    const first = this.entry(root);
    return first ? [first, ...((!first.replaces && this.rewrites.get(root)) || [])] : [];
  }

  /** The retractions with which someone undid this change, in any of its versions. */
  undoneBy(id: string): string[] {
    if (!this.retractions.size) return [];
    return this.versionsOf(id)
      .flatMap((version) => this.retractionsOf(version.id))
      .filter((retraction) => this.entry(retraction)?.action !== REWORK);
  }

  /** Whether this version was set aside because another change was undone or redone. */
  isWithdrawn(id: string): boolean {
    return this.retractionsOf(id).some((retraction) => this.entry(retraction)?.action === REWORK);
  }

  answersTo(cause: string, index: unknown): readonly Entry[] {
    return this.contests.get(`roll ${cause} ${String(index)}`) ?? [];
  }

  private retractionsOf(id: string): string[] {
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
    const { id, undo = [], redo = [], replaces } = item.entry;
    if (replaces) listIn(this.rewrites, replaces).push(item.entry);
    const contest = contestOf(item.entry);
    if (contest) listIn(this.contests, contest).push(item.entry);
    for (const target of undo) listIn(this.retractions, target).push(id);
    for (const retraction of redo) this.redone.add(retraction);
    const targets = [...undo, ...redo.flatMap((retraction) => this.entry(retraction)?.undo ?? [])];
    // A version that arrives late may bring an undo of the whole change with it.
    return [...targets, id].flatMap((target) => this.versionsOf(target));
  }
}

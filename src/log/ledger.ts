import { counts, isRemark, isUndoable, type Entry, type Verdict } from './entry';
import { EntryIndex } from './entry-index';
import { byOrder, type Envelope } from './envelope';
import { insert, listIn } from './lists';
import { PossibleDuplicates } from './possible-duplicates';
import { copyState, type State } from './replay';
import type { Checked } from './validate';
import { replayEntry } from './verdict';
import { emptyView, lineOf, type View } from './view';

const CHECKPOINT_EVERY = 50;

const inOrder = (a: Checked, b: Checked) => byOrder(a.entry, b.entry);

/** One log in order, with its replay. A late entry or an undo replays only from the checkpoint before it. */
export class Ledger extends EntryIndex {
  readonly items: Checked[] = [];
  private readonly verdicts = new Map<string, Verdict>();
  private readonly unreadable = { newer: new Set<string>(), invalid: new Set<string>() };
  private readonly duplicates = new PossibleDuplicates();
  private readonly checkpoints: State[] = [];
  private readonly seen: Record<string, number> = {};
  /** What each device could undo, in order. A long log may hold nothing of this device's. */
  private readonly undoable = new Map<string, Entry[]>();
  private remarks = 0;
  private state: State = {};
  private replayed = 0;

  constructor(
    readonly log: string,
    readonly home: string,
  ) {
    super();
  }

  /** How many entries there are, leaving out undos and the like. */
  get size(): number {
    return this.items.length - this.remarks;
  }

  verdict(id: string): Verdict | undefined {
    this.replay();
    return this.verdicts.get(id);
  }

  add(incoming: readonly Checked[]): void {
    const touched: Envelope[] = [];
    for (const item of incoming.toSorted(inOrder)) {
      const { entry } = item;
      if (this.has(entry.id)) continue;
      insert(this.items, item, inOrder);
      this.seen[entry.device] = Math.max(Number(this.seen[entry.device]) || 0, entry.seq);
      touched.push(entry, ...this.index(item));
      if (item.status !== 'ok') continue;
      this.duplicates.add(item.entry);
      if (isRemark(item.entry)) this.remarks++;
      if (isUndoable(item.entry)) insert(listIn(this.undoable, entry.device), item.entry, byOrder);
    }
    if (touched.length) this.rewind(touched.reduce((a, b) => (byOrder(a, b) < 0 ? a : b)));
  }

  private rewind(earliest: Envelope): void {
    const position = this.items.findLastIndex(({ entry }) => entry === earliest);
    if (position >= this.replayed) return;
    const checkpoint = Math.floor(position / CHECKPOINT_EVERY);
    this.state = copyState(this.checkpoints[checkpoint] ?? {});
    this.replayed = checkpoint * CHECKPOINT_EVERY;
  }

  private readonly counted = ({ id }: Envelope) => counts(this.verdicts.get(id));

  /** Replays up to `limit` more entries. Returns whether it has reached the end. */
  replay(limit = Infinity): boolean {
    for (let item; limit-- > 0 && (item = this.items[this.replayed]); this.replayed++) {
      if (this.replayed % CHECKPOINT_EVERY === 0)
        this.checkpoints[this.replayed / CHECKPOINT_EVERY] = copyState(this.state);
      const { id } = item.entry;
      const verdict =
        item.status === 'ok' ? replayEntry(this.state, item.entry, this, this.verdicts) : item.status;
      this.verdicts.set(id, verdict);
      for (const fault of ['newer', 'invalid'] as const)
        this.unreadable[fault][verdict === fault ? 'add' : 'delete'](id);
      this.duplicates.review(this.items, this.replayed, this.counted);
    }
    return this.replayed === this.items.length;
  }

  view(device: string): View {
    this.replay();
    const telling = this.items.findLast(
      (item) =>
        item.status === 'ok' &&
        !isRemark(item.entry) &&
        item.entry.notes.length > 0 &&
        this.counted(item.entry),
    );
    const latest = telling && this.entry(telling.entry.id);
    const mine = this.undoable.get(device)?.findLast(this.counted);
    return {
      ...emptyView(this.log, this.home),
      ...copyState(this.state),
      count: this.items.length,
      born: this.items[0]?.entry.stamp ?? 0,
      clock: this.items.at(-1)?.entry.stamp ?? 0,
      seen: { ...this.seen },
      latest: latest && lineOf(latest),
      mine: mine && { ...lineOf(this.entry(mine.part ?? '') ?? mine), at: mine.at },
      possibleDuplicates: this.duplicates.open.map(lineOf),
      newer: this.unreadable.newer.size,
      invalid: this.unreadable.invalid.size,
    };
  }
}

import * as Y from 'yjs';
import { isEnvelope, type Envelope } from '../log/envelope';
import { yieldToBrowser } from '../storage/yield-to-browser';
import type { Replica } from './replica';
import type { Sealer } from './sealing';

/** Where the document's updates are kept. Rebuilding it at each launch would add every entry again. */
export interface Keeping {
  load(merge: (updates: Uint8Array[]) => Uint8Array): Promise<Uint8Array | undefined>;
  add(update: Uint8Array): Promise<unknown>;
}

const SLICE = 200;
const RETRY_MS = 3000;
const NOTICE = 'notice';
const isItem = (item: unknown): item is [id: string, sealed: unknown] =>
  Array.isArray(item) && typeof item[0] === 'string';

/** Tells the devices that still use a key that the table has a new one. */
export function postRekeyed(doc: Y.Doc, sealer: Sealer): void {
  doc.getArray('notices').push([sealer.seal('rekeyed', NOTICE)]);
}

/** A table's entries as a Yjs array of `[id, sealed entry]`. Only additions reach the replica. */
export class SharedDocument {
  readonly doc = new Y.Doc();
  private readonly items = this.doc.getArray<unknown>('entries');
  private ids = new Set<string>();

  constructor(
    private readonly replica: Replica,
    private readonly sealer: Sealer,
    /** `deleted` means that a peer has removed items, which must be put back. */
    private readonly on: { deleted(): void; rekeyed(): void },
  ) {}

  async load(keeping: Keeping): Promise<void> {
    const known = new Set((await this.replica.entries()).map(({ id }) => id));
    try {
      const stored = await keeping.load(Y.mergeUpdates);
      if (stored) Y.applyUpdate(this.doc, stored);
    } catch {
      // The relay has it all.
    }
    this.doc.on('update', (update: Uint8Array) => void keeping.add(update).catch(() => undefined));
    const items = this.index();
    // What is no entry at all was set aside when it first came.
    await this.take(
      items.filter(([id]) => !known.has(id)),
      isEnvelope,
    );

    this.items.observe(({ delta, transaction }) => {
      if (transaction.origin === this) return;
      const added = delta.flatMap(({ insert }) => (Array.isArray(insert) ? insert.filter(isItem) : []));
      for (const [id] of added) this.ids.add(id);
      void this.take(added, () => true);
      if (!delta.some((change) => change.delete)) return;
      this.index();
      this.on.deleted();
    });
    const notices = this.doc.getArray('notices');
    const read = () =>
      notices.toArray().some((sealed) => this.sealer.open(sealed, NOTICE) === 'rekeyed') && this.on.rekeyed();
    notices.observe(read);
    read();
  }

  private index() {
    const items = this.items.toArray().filter(isItem);
    this.ids = new Set(items.map(([id]) => id));
    return items;
  }

  private async take(items: readonly [string, unknown][], wanted: (raw: unknown) => boolean): Promise<void> {
    const opened: unknown[] = [];
    for (const [n, [id, sealed]] of items.entries()) {
      const raw = this.sealer.open(sealed, id);
      // An item that does not open must not stand in for the entry whose id it bears.
      if (raw === undefined) this.ids.delete(id);
      else if (wanted(raw)) opened.push(raw);
      if (n % SLICE === SLICE - 1) await yieldToBrowser();
    }
    const deliver = (): Promise<unknown> =>
      this.replica.receive(opened).catch(() => setTimeout(deliver, RETRY_MS));
    if (opened.length) await deliver();
  }

  /** Adds the absent ones, in one change, if `stillSynced` when they are sealed. Returns whether it did. */
  async add(entries: readonly Envelope[], stillSynced: () => boolean): Promise<boolean> {
    const sealed: [string, Uint8Array][] = [];
    for (const entry of entries) {
      if (!this.ids.has(entry.id) && sealed.push([entry.id, this.sealer.seal(entry, entry.id)]) % SLICE === 0)
        await yieldToBrowser();
    }
    if (!stillSynced()) return false;
    const absent = sealed.filter(([id]) => !this.ids.has(id) && this.ids.add(id));
    if (absent.length) this.doc.transact(() => this.items.push(absent), this);
    return true;
  }
}

import type { BlockList } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { encodeStateVectorFromUpdate } from 'yjs';
import type { Limits } from '../sync/protocol';
import type { Database } from './database';
import { Disk } from './disk';
import type { Kind } from './messages';
import { OpenRoom } from './open-room';
import type { Peer } from './peer';
import { Peers } from './peers';
import { quotasOf } from './quotas';
import { Store } from './store';
import { lackedBy } from './updates';

const HOUR_MS = 3_600_000;
const SAVE_MS = 100;
/** Tells a device to connect again, which it does as after any lost connection. */
const RESTART = 1012;

/** The way to other relays. */
export interface Bridge {
  readonly healthy: boolean;
  join(room: string): void;
  leave(room: string): void;
  publish(room: string, kind: Kind, body: Uint8Array): void;
  close(): void;
}

/**
 * Passes each table's changes on and stores them. It sees tokens and ciphertext, and never a key or a sheet.
 * A room is read from the disk only when a device asks for it, so an open room takes no memory for its content.
 */
export class Relay {
  readonly open = new Map<string, OpenRoom>();
  readonly totals = { changes: 0, changeBytes: 0 };
  readonly disk: Disk;
  readonly store: Store;
  readonly peers: Peers;
  readonly quotas: ReturnType<typeof quotasOf>;
  bridge?: Bridge;
  private readonly timers = [
    setInterval(() => this.store.save(), SAVE_MS),
    setInterval(() => this.peers.watch(), 1000),
    setInterval(() => this.store.expire(), HOUR_MS),
  ];

  constructor(
    database: Database | undefined,
    readonly limits: Limits,
    report: (problem: string) => void,
    proxies?: BlockList,
  ) {
    this.peers = new Peers(limits.bufferBytes);
    this.quotas = quotasOf(limits, proxies);
    this.disk = new Disk(database, report);
    this.store = new Store(this.disk, limits, {
      isOpen: (name) => this.open.has(name),
      damaged: (name) => {
        report('A stored room was damaged. Its devices will refill it.');
        for (const { socket, synced } of this.open.get(name)?.members ?? [])
          if (synced) socket.close(RESTART);
      },
    });
    this.store.expire();
  }

  get healthy(): boolean {
    return !this.disk.failing && (this.bridge?.healthy ?? true);
  }

  /** Gives nothing if the room is crowded. */
  enter(name: string, peer: Peer): OpenRoom | undefined {
    const room = this.open.get(name) ?? new OpenRoom(name);
    if (room.members.size >= this.limits.connectionsPerRoom) return undefined;
    room.members.add(peer);
    this.open.set(name, room);
    if (room.members.size === 1) this.bridge?.join(name);
    peer.socket.once('close', () => {
      room.members.delete(peer);
      room.sendBeats();
      if (room.members.size || !this.open.delete(name)) return;
      this.bridge?.leave(name);
      this.store.putAway(name);
    });
    return room;
  }

  /** The part of an update that a room lacks. */
  newsIn(name: string, update: Uint8Array): Uint8Array {
    return lackedBy(encodeStateVectorFromUpdate(this.store.read(name)), update);
  }

  /** Sends a device's change on to the others, here and on other relays. */
  pass(room: OpenRoom, update: Uint8Array, author: Peer): void {
    room.announce(update, author);
    this.bridge?.publish(room.name, 'change', update);
    this.totals.changes++;
    this.totals.changeBytes += update.length;
  }

  /** Drops the connections, and stores every open room. */
  async close(): Promise<void> {
    this.timers.forEach(clearInterval);
    const names = [...this.open.keys()];
    this.open.clear();
    this.bridge?.close();
    // First the quick way, in case that the process is not given long.
    this.store.save();
    for (const { socket } of this.peers.all) socket.close(1001);
    await pause(this.peers.all.size ? 100 : 0);
    for (const { socket } of this.peers.all) socket.terminate();
    for (const name of names) this.store.putAway(name);
    this.disk.use((database) => database.close());
  }
}

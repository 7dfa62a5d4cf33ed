import type { IncomingMessage } from 'node:http';
import type { BlockList } from 'node:net';
import type { Duplex } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { encodeStateVectorFromUpdate } from 'yjs';
import type { Limits } from '../sync/protocol';
import { clientOf } from './client-address';
import type { Database } from './database';
import { Disk } from './disk';
import { guard } from './gate';
import { OpenRoom } from './open-room';
import { Peer } from './peer';
import { Peers } from './peers';
import { quotasOf } from './quotas';
import type { RedisBridge } from './redis';
import { Store } from './store';
import { lackedBy } from './updates';

const HOUR_MS = 3_600_000;
const SAVE_MS = 100;
/** Tells a device to connect again, which it does as after any lost connection. */
const RESTART = 1012;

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
  bridge?: RedisBridge;
  private sawProxy = false;
  private readonly sockets: WebSocketServer;
  private readonly timers = [
    setInterval(() => this.store.save(), SAVE_MS),
    setInterval(() => this.peers.watch(), 1000),
    setInterval(() => this.store.expire(), HOUR_MS),
  ];

  constructor(
    database: Database | undefined,
    readonly limits: Limits,
    private readonly report: (problem: string) => void,
    private readonly proxies?: BlockList,
  ) {
    this.sockets = new WebSocketServer({
      noServer: true,
      clientTracking: false,
      maxPayload: limits.messageBytes,
    });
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

  upgrade(request: IncomingMessage, wire: Duplex, head: Buffer): void {
    if (!this.proxies && !this.sawProxy && request.headers['x-forwarded-for']) {
      this.sawProxy = true;
      this.report(
        "A request came through a proxy. Without --trust-proxy, its clients share one address's limits.",
      );
    }
    this.sockets.handleUpgrade(request, wire, head, (socket) => {
      const peer = new Peer(socket, wire, clientOf(request, this.proxies), this.peers);
      this.peers.add(peer);
      if (this.peers.all.size <= this.limits.connections && this.quotas.connect(peer.address, socket))
        return guard(peer, this);
      peer.refuse('too-many-connections');
      // It is counted against no address, so it may not linger.
      setTimeout(() => socket.terminate(), 1000).unref();
    });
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

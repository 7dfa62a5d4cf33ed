import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { REFUSALS, type Refusal } from '../sync/protocol';

/** Where a connection's memory and refusals are counted. */
interface Tally {
  readonly refused: Map<Refusal, number>;
  account(peer: Peer): void;
}

/** What a write that waits to be sent takes in memory beyond its bytes. */
const QUEUED_BYTES = 1024;

/** One device's socket, and the memory that its messages take on their way in and out. */
export class Peer {
  /** The bytes of a message that has yet to end. */
  incoming = 0;
  held = 0;
  /** Any bytes count, since a pong queues behind a long upload. */
  heard = true;
  refused = false;
  /** Whether it has been told what its room holds. */
  synced = false;
  private queued = 0;

  constructor(
    readonly socket: WebSocket,
    private readonly wire: Duplex,
    readonly address: string,
    private readonly peers: Tally,
  ) {
    // `ws` has closed the socket with the right code by the time that it reports a bad frame.
    socket.on('error', () => undefined);
    socket.on('message', () => (this.incoming = 0));
    wire.prependListener('data', (chunk: Buffer) => {
      this.heard = true;
      this.incoming += chunk.length;
    });
    wire.on('data', () => peers.account(this));
  }

  get open(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  measure(): number {
    if (this.wire.destroyed) return 0;
    const outgoing = this.socket.bufferedAmount;
    if (!outgoing) this.queued = 0;
    return this.incoming + outgoing + this.queued * QUEUED_BYTES;
  }

  /** Takes what `framed` gives. With compression off, `ws` queues nothing that this could overtake. */
  send(frames: Uint8Array): void {
    if (!this.open) return;
    this.wire.write(frames);
    this.queued++;
    this.peers.account(this);
  }

  refuse(refusal: Refusal): void {
    if (this.refused) return;
    this.refused = true;
    this.peers.refused.set(refusal, (this.peers.refused.get(refusal) ?? 0) + 1);
    this.socket.close(REFUSALS[refusal], refusal);
  }
}

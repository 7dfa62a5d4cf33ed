import type { Refusal } from '../sync/protocol';
import type { Peer } from './peer';

const SILENT_SECONDS = 30;

/** Every connection, within one budget of memory. A device that is dropped takes it as being offline, and retries. */
export class Peers {
  readonly all = new Set<Peer>();
  readonly refused = new Map<Refusal, number>();
  readonly totals = { held: 0, shed: 0 };
  /** Each second looks at one share of them, so that no moment pings them all. */
  private readonly shares = Array.from({ length: SILENT_SECONDS }, () => new Set<Peer>());
  private added = 0;
  private second = 0;

  constructor(private readonly bufferBytes: number) {}

  add(peer: Peer): void {
    const share = this.shares[this.added++ % SILENT_SECONDS];
    this.all.add(peer);
    share?.add(peer);
    peer.socket.once('close', () => {
      this.all.delete(peer);
      share?.delete(peer);
      this.hold(peer, 0);
    });
  }

  /** Drops the connections that have gone silent. */
  watch(): void {
    for (const peer of this.shares[this.second++ % SILENT_SECONDS] ?? []) {
      if (peer.heard) peer.socket.ping();
      else peer.socket.terminate();
      peer.heard = false;
    }
  }

  private hold(peer: Peer, bytes: number): void {
    this.totals.held += bytes - peer.held;
    peer.held = bytes;
  }

  account(peer: Peer): void {
    this.hold(peer, peer.measure());
    if (this.totals.held > this.bufferBytes) this.shed();
  }

  /** Drops the fullest connections of the address that holds most, with a margin so that this is seldom needed. */
  private shed(): void {
    const byAddress = new Map<string, number>();
    for (const peer of this.all) {
      this.hold(peer, peer.measure());
      byAddress.set(peer.address, (byAddress.get(peer.address) ?? 0) + peer.held);
    }
    const shareOf = ({ address }: Peer) => byAddress.get(address) ?? 0;
    const holders = [...this.all].filter(({ held }) => held);
    for (const peer of holders.sort((a, b) => shareOf(b) - shareOf(a) || b.held - a.held)) {
      if (this.totals.held <= 0.9 * this.bufferBytes) return;
      peer.socket.terminate();
      this.hold(peer, 0);
      this.totals.shed++;
    }
  }
}

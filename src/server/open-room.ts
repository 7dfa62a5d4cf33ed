import { framed } from './frames';
import { writeMessage } from './messages';
import type { Peer } from './peer';

/** Well within the ten seconds of silence after which devices take each other to have gone. */
const BEAT_WAIT_MS = 1500;
const WAITING_BYTES = 4096;

/** The devices in one room. */
export class OpenRoom {
  readonly members = new Set<Peer>();
  readonly acknowledged: Uint8Array;
  private beats: Uint8Array[] = [];
  private beatBytes = 0;
  private timer?: NodeJS.Timeout;

  constructor(readonly name: string) {
    // A copy, since a pooled buffer would keep its whole pool for as long as the room is open.
    this.acknowledged = new Uint8Array(writeMessage(name, 'acknowledged'));
  }

  private takeBeats(): Uint8Array[] {
    const { beats } = this;
    clearTimeout(this.timer);
    [this.beats, this.beatBytes, this.timer] = [[], 0, undefined];
    return beats;
  }

  /** Gives a change to everyone but its author, who gets the acknowledgement. */
  announce(update: Uint8Array, author?: Peer): void {
    const beats = this.takeBeats();
    const frames = framed([writeMessage(this.name, 'change', update), ...beats]);
    for (const member of this.members) if (member !== author) member.send(frames);
    author?.send(framed([this.acknowledged, ...beats]));
  }

  /** A heartbeat goes to everyone, its author included. A routine one waits to share a write with others. */
  beat(sealed: Uint8Array, pace: 'routine' | 'prompt'): void {
    this.beats.push(writeMessage(this.name, 'beat', sealed));
    this.beatBytes += sealed.length;
    if (pace === 'prompt' || this.beatBytes > WAITING_BYTES) this.sendBeats();
    else this.timer ??= setTimeout(() => this.sendBeats(), BEAT_WAIT_MS);
  }

  sendBeats(): void {
    const frames = framed(this.takeBeats());
    if (frames.length) for (const member of this.members) member.send(frames);
  }
}

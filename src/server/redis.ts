import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { encodeStateVectorFromUpdate } from 'yjs';
import { readMessage, writeMessage, type Kind, type Message } from './messages';
import type { Bridge, Relay } from './relay';
import { addsNothing, isEmpty, lackedBy } from './updates';
import { weigh } from './weigh';

const channelOf = (room: string) => `cicatriz:${room}`;
/** Every relay listens here, so that one with a room on its disk answers for it though nobody is in it there. */
const EVERYONE = 'everyone';
const [PING_MS, FROZEN_MS] = [1000, 3000];

/** Passes changes between relays. Nothing waits for Redis: while it fails, each relay serves its own devices. */
export class RedisBridge implements Bridge {
  private readonly pub: Redis;
  private readonly sub: Redis;
  /** Each message begins with its sender's name, after that name's length. */
  private readonly signature = Buffer.concat([Buffer.of(36), Buffer.from(randomUUID())]);
  private readonly timer = setInterval(() => {
    for (const client of [this.pub, this.sub]) client.ping().catch(() => undefined);
  }, PING_MS);

  constructor(
    url: URL,
    private readonly relay: Relay,
    report: (problem: string) => void,
  ) {
    let reported = false;
    const connect = () =>
      new Redis(url.href, {
        // What an outage misses is made up by asking again, not by a queue that grows.
        enableOfflineQueue: false,
        autoResendUnfulfilledCommands: false,
        autoResubscribe: false,
        socketTimeout: FROZEN_MS,
      })
        .on('error', (error: Error) => {
          if (!reported)
            report(`Redis is failing (${error.message}). Relaying to this server's clients only.`);
          reported = true;
        })
        .on('ready', () => {
          if (!this.healthy) return;
          reported = false;
          this.catchUp();
        });
    [this.pub, this.sub] = [connect(), connect()];
    this.sub.on('messageBuffer', (channel: Buffer, data: Buffer) => {
      if (data.subarray(0, this.signature.length).equals(this.signature)) return;
      try {
        this.hear(readMessage(data.subarray(1 + data.readUint8())), String(channel) === channelOf(EVERYONE));
      } catch {
        // Release 1 also sends the awareness messages of Hocuspocus, which no device uses.
      }
    });
  }

  get healthy(): boolean {
    return this.pub.status === 'ready' && this.sub.status === 'ready';
  }

  /** Asks for what this relay has missed, and has the others ask for what they have missed of it. */
  private catchUp(): void {
    const greet = () => this.publish(EVERYONE, 'ask', Uint8Array.of(0));
    this.sub.subscribe(channelOf(EVERYONE)).then(greet, () => undefined);
    for (const room of this.relay.open.keys()) this.join(room);
  }

  join(room: string): void {
    this.sub.subscribe(channelOf(room)).then(
      () => this.ask(room),
      () => undefined,
    );
  }

  leave(room: string): void {
    this.sub.unsubscribe(channelOf(room)).catch(() => undefined);
  }

  private ask(room: string): void {
    if (!this.relay.open.has(room)) return;
    const vector = encodeStateVectorFromUpdate(this.relay.store.read(room));
    for (const channel of [room, EVERYONE]) this.publish(room, 'ask', vector, channel);
  }

  publish(room: string, kind: Kind, body: Uint8Array, channel = room): void {
    if (!this.healthy) return;
    if (this.pub.stream.writableLength > 2 * this.relay.limits.messageBytes)
      return void this.pub.stream.destroy();
    const data = Buffer.concat([this.signature, writeMessage(room, kind, body)]);
    this.pub.publish(channelOf(channel), data).catch(() => undefined);
  }

  private hear({ room, kind, body }: Message, toEveryone: boolean): void {
    const { relay } = this;
    const open = relay.open.get(room);
    if (room === EVERYONE) return relay.open.forEach(({ name }) => this.ask(name));
    // An open room hears the same question on its own channel.
    if (toEveryone ? open || !relay.store.rooms.has(room) : !open) return;
    if (kind === 'ask' || kind === 'askBack') {
      const state = relay.store.read(room);
      this.publish(room, 'answer', lackedBy(body, state));
      if (open && kind === 'ask') this.publish(room, 'askBack', encodeStateVectorFromUpdate(state));
    } else if (kind === 'relayedBeat') open?.beat(body, 'prompt');
    else if (open && (kind === 'change' || kind === 'answer')) {
      const update = kind === 'answer' && !addsNothing(body) ? relay.newsIn(room, body) : body;
      if (isEmpty(update)) return;
      // The devices here get it even if there is no space to keep it.
      relay.store.add(room, update, weigh(update));
      open.announce(update);
    }
  }

  close(): void {
    clearInterval(this.timer);
    this.pub.disconnect();
    this.sub.disconnect();
  }
}

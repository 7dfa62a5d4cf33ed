import { encodeStateVectorFromUpdate } from 'yjs';
import { roomOf, type Refusal } from '../sync/protocol';
import { framed } from './frames';
import { writeMessage, type Message } from './messages';
import type { OpenRoom } from './open-room';
import type { Peer } from './peer';
import type { Relay } from './relay';
import { ROW_BYTES } from './stored-room';
import { addsNothing, isEmpty, lackedBy } from './updates';
import { weigh } from './weigh';

/** A device beats every four seconds. One that comes sooner is a greeting, or the answer to one. */
const ROUTINE_MS = 3000;
/** What any message counts for beyond its bytes, and for each device that may get it, so that small ones count too. */
const [MESSAGE_BYTES, COPY_BYTES] = [4096, 1024];
/** A state vector decodes to many times its length. */
const VECTOR_FACTOR = 16;
const READ_WRITE = Buffer.from('read-write');

type Outcome = Promise<Refusal | undefined>;

/** What the relay does with one device's messages: the token first, then one room only. Throws on a bad one. */
export function converse(peer: Peer, relay: Relay): (message: Message, length: number) => Outcome {
  const { limits, quotas, store } = relay;
  const afford = (bytes: number) =>
    quotas.handle(peer.address, bytes + MESSAGE_BYTES + COPY_BYTES * (entered?.members.size ?? 0));
  const waiting = setTimeout(() => peer.refuse('bad-token'), limits.tokenSeconds * 1000);
  peer.socket.once('close', () => clearTimeout(waiting));
  let entered: OpenRoom | undefined;
  let lastBeat = Infinity;

  async function enter({ room, kind, body }: Message): Outcome {
    if (kind !== 'token' || roomOf(Buffer.from(body).toString()) !== room) return 'bad-token';
    clearTimeout(waiting);
    // This pays for the first reading of the room.
    if (!(await afford(store.sizeOf(room)))) return 'too-fast';
    if (!peer.open) return undefined;
    entered = relay.enter(room, peer);
    if (!entered) return 'room-crowded';
    peer.send(framed([writeMessage(room, 'admitted', READ_WRITE)]));
  }

  async function answer({ name }: OpenRoom, vector: Uint8Array): Outcome {
    if (!(await afford(VECTOR_FACTOR * vector.length + (peer.synced ? store.sizeOf(name) : 0))))
      return 'too-fast';
    const state = store.read(name);
    peer.synced = true;
    peer.send(
      framed([
        writeMessage(name, 'ask', encodeStateVectorFromUpdate(state)),
        writeMessage(name, 'answer', lackedBy(vector, state)),
      ]),
    );
  }

  /** A refused device keeps trying, so only what is kept counts against its address. */
  async function keep(name: string, update: Uint8Array, weight: number): Outcome {
    const [rooms, bytes] = [store.rooms.has(name) ? 0 : 1, weight + ROW_BYTES];
    if (store.sizeOf(name) + weight > limits.roomBytes) return 'room-too-big';
    if (rooms && !(await quotas.newRooms.spend(peer.address, rooms))) return 'too-many-rooms';
    const isPaid = await quotas.stored.spend(peer.address, bytes);
    const refusal = isPaid ? store.add(name, update, weight) : 'too-fast';
    if (refusal && rooms) await quotas.newRooms.refund(peer.address, rooms);
    if (refusal && isPaid) await quotas.stored.refund(peer.address, bytes);
    return refusal;
  }

  async function take(room: OpenRoom, { kind, body }: Message): Outcome {
    let [update, weight] = [body, weigh(body)];
    if (weight > Math.max(limits.roomBytes, body.length)) return 'room-too-big';
    // Several devices may answer an emptied relay at once, each with the whole table.
    const overlaps = kind === 'answer' && !addsNothing(body);
    if (!(await afford(overlaps ? Math.max(weight, store.sizeOf(room.name)) : weight))) return 'too-fast';
    if (overlaps) weight = weigh((update = relay.newsIn(room.name, body)));
    if (isEmpty(update)) return void peer.send(framed([room.acknowledged]));
    const refusal = await keep(room.name, update, weight);
    if (!refusal) relay.pass(room, update, peer);
    return refusal;
  }

  async function beat(room: OpenRoom, sealed: Uint8Array): Outcome {
    if (!(await afford(sealed.length * room.members.size))) return 'too-fast';
    const now = performance.now();
    room.beat(sealed, now - lastBeat > ROUTINE_MS ? 'routine' : 'prompt');
    lastBeat = now;
    relay.bridge?.publish(room.name, 'relayedBeat', sealed);
  }

  return async (message, length) => {
    const { room, kind, body } = message;
    if (!entered) return length > limits.noteBytes ? 'bad-token' : enter(message);
    if (room !== entered.name) return 'bad-token';
    if (kind === 'change' || kind === 'answer') return take(entered, message);
    if (length > limits.noteBytes) return 'message-too-big';
    if (kind === 'beat') return beat(entered, body);
    if (kind === 'ask') return answer(entered, body);
    if (kind === 'token') return (await afford(length)) ? undefined : 'too-fast';
    if (kind !== 'leave') return 'bad-message';
    peer.socket.close(1000);
  };
}

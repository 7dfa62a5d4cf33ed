import { createDecoder, readVarString, readVarUint, readVarUint8Array } from 'lib0/decoding';
import { messageYjsSyncStep1, messageYjsSyncStep2, messageYjsUpdate } from 'y-protocols/sync';

/** The numbers of the Hocuspocus protocol, which devices speak to a relay and relays to each other. */
const [SYNC, AUTH, SYNC_REPLY, STATELESS, BROADCAST, CLOSE, SYNC_STATUS] = [0, 2, 4, 5, 6, 7, 8];

const HEADS = {
  token: [AUTH, 0],
  admitted: [AUTH, 2],
  /** A state vector. It gets an `answer` with what its sender lacks. */
  ask: [SYNC, messageYjsSyncStep1],
  answer: [SYNC, messageYjsSyncStep2],
  change: [SYNC, messageYjsUpdate],
  /** An `ask` from a relay that has just been asked, which ends the exchange. */
  askBack: [SYNC_REPLY, messageYjsSyncStep1],
  beat: [STATELESS],
  relayedBeat: [BROADCAST],
  acknowledged: [SYNC_STATUS, 1],
  leave: [CLOSE],
} satisfies Record<string, [type: number, step?: number]>;

export type Kind = keyof typeof HEADS;

export interface Message {
  room: string;
  kind: Kind;
  body: Uint8Array;
}

const KINDS = Object.keys(HEADS).filter((name): name is Kind => Object.hasOwn(HEADS, name));
const NOTHING = new Uint8Array();

/** Throws on anything that is not a message of ours. */
export function readMessage(data: Uint8Array): Message {
  const decoder = createDecoder(data);
  const [room, type] = [readVarString(decoder), readVarUint(decoder)];
  if (type === CLOSE) return { room, kind: 'leave', body: NOTHING };
  const step = type === STATELESS || type === BROADCAST ? undefined : readVarUint(decoder);
  const kind = KINDS.find((name) => HEADS[name][0] === type && HEADS[name][1] === step);
  const body = kind === 'acknowledged' ? NOTHING : readVarUint8Array(decoder);
  if (!kind || decoder.pos > data.length) throw new Error('Not a message.');
  return { room, kind, body };
}

const varUint = (n: number): number[] => (n < 128 ? [n] : [128 | (n & 127), ...varUint(n >>> 7)]);

/** Writes into Node's pool, where lib0's encoder would allocate twice for each of thousands a second. */
export function writeMessage(room: string, kind: Kind, body?: Uint8Array): Buffer {
  const nameBytes = Buffer.byteLength(room);
  const start = varUint(nameBytes);
  const head = body ? varUint(body.length) : [];
  const message = Buffer.allocUnsafe(
    start.length + nameBytes + HEADS[kind].length + head.length + (body?.length ?? 0),
  );
  let at = 0;
  for (const byte of start) message[at++] = byte;
  at += message.write(room, at);
  for (const byte of HEADS[kind]) message[at++] = byte;
  for (const byte of head) message[at++] = byte;
  if (body) message.set(body, at);
  return message;
}

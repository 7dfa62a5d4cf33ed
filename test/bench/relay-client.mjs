// A device reduced to its traffic, so that one process can play 12,000 of them and leave the relay a core.
import { createHash, randomBytes } from 'node:crypto';
import WebSocket from 'ws';
import * as Y from 'yjs';

export const CLIENTS = 6;
/** A sealed hit, a sealed heartbeat, and how often the app sends one. */
export const [ENTRY_BYTES, BEAT, BEAT_MS] = [500, 'b'.repeat(110), 4000];

export const roomOf = (token) => createHash('sha256').update(token).digest('hex');
export const socketAddress = (url) => `${url.replace('http', 'ws')}relay`;

const varUint = (n) => (n < 128 ? [n] : [128 | (n & 127), ...varUint(n >>> 7)]);
const sized = (bytes) => Buffer.concat([Buffer.from(varUint(bytes.length)), bytes]);
const [SYNC, AUTH, STATELESS] = [0, 2, 5];
const [ASK, ANSWER, CHANGE] = [0, 1, 2];
/** Where a message's type is, after the room's name. */
const TYPE_AT = 65;
const SEALED = randomBytes(ENTRY_BYTES);

/** The Yjs update by which the devices, in turn, push a table's `n`th entry. It ends with `n`, and no deletions. */
function entry(n) {
  const idOf = (index) => [...varUint(1e9 + (index % CLIENTS)), ...varUint(Math.floor(index / CLIENTS))];
  const place = n ? [128 | 8, ...idOf(n - 1)] : [8, 1, ...sized(Buffer.from('entries'))];
  const id = sized(Buffer.from(String(n).padStart(12, '0')));
  SEALED.writeUint16BE(n, ENTRY_BYTES - 2);
  const head = [1, 1, ...idOf(n), ...place, 1, 117, 2, 119, ...id, 116];
  return Buffer.concat([Buffer.from(head), sized(SEALED), Buffer.of(0)]);
}

/** Joins a table's room, from an address of that table's own. Resolves once it has synced. */
export function join(url, table) {
  const token = `table ${table}`;
  const name = sized(Buffer.from(roomOf(token)));
  const message = (head, body) => Buffer.concat([name, Buffer.from(head), sized(body)]);
  const socket = new WebSocket(socketAddress(url), {
    headers: { 'X-Forwarded-For': `10.0.${table >> 8}.${table & 255}` },
    perMessageDeflate: false,
  });
  const beat = message([STATELESS], Buffer.from(BEAT));
  const held = new Set();
  const client = {
    held,
    beat: () => socket.send(beat),
    leave: () => socket.terminate(),
    write(n) {
      held.add(n);
      socket.send(message([SYNC, CHANGE], entry(n)));
    },
  };
  return new Promise((resolve, reject) => {
    socket.on('error', reject).on('close', (code) => reject(new Error(`The relay closed with ${code}.`)));
    socket.on('open', () => {
      socket.send(message([AUTH, 0], Buffer.from(token)));
      socket.send(message([SYNC, ASK], Buffer.of(0)));
    });
    socket.on('message', (data) => {
      if (data[TYPE_AT] !== SYNC) return;
      const step = data[TYPE_AT + 1];
      if (step === CHANGE) return void held.add(data.readUint16BE(data.length - 3));
      if (step === ASK) return socket.send(message([SYNC, ANSWER], Buffer.of(0, 0)));
      const doc = new Y.Doc();
      const lengthEnds = data.findIndex((byte, at) => at > TYPE_AT + 1 && byte < 128);
      Y.applyUpdate(doc, data.subarray(lengthEnds + 1));
      for (const [id] of doc.getArray('entries')) held.add(Number(id));
      resolve(client);
    });
  });
}

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';

/** Where a relay listens for WebSockets, relative to its address. One socket serves one room. */
export const RELAY_PATH = 'relay';

/** Where a relay answers with its `Health`, relative to its address. Any origin may ask. */
export const HEALTH_PATH = 'health';

export const healthSchema = v.object({
  service: v.literal('cicatriz'),
  /** `degraded` still relays, but the disk or Redis is failing. */
  status: v.picklist(['ok', 'degraded']),
  /** Whether the relay listens on loopback alone, where no other device reaches it without a proxy. */
  loopbackOnly: v.boolean(),
  /** The addresses by which other devices reach it, likeliest first. Told only to its own machine. */
  addresses: v.array(v.string()),
});

export type Health = v.InferOutput<typeof healthSchema>;

/** The room that a token opens. The name gives away neither the token nor the key behind it. */
export function roomOf(token: string): string {
  return bytesToHex(sha256(utf8ToBytes(token)));
}

const MIB = 1024 * 1024;

export const LIMITS = {
  /** As large as a room, because a device refills an emptied relay in one message. */
  messageBytes: 32 * MIB,
  roomBytes: 32 * MIB,
  /** Any message that is not a change to the room: the token, presence, a request to sync. */
  noteBytes: 256 * 1024,
  /** Rooms that hold something, and all that they hold. Past either, the longest idle are dropped. */
  rooms: 10_000,
  diskBytes: 2048 * MIB,
  /** Changes that wait in memory, because there is no database or it is failing. */
  unsavedBytes: 128 * MIB,
  /** Messages half received or half sent, over all connections. */
  bufferBytes: 192 * MIB,
  connections: 15_000,
  connectionsPerRoom: 64,
  /** What one address may use. A club of ten tables behind one router stays under each. */
  addressConnections: 500,
  addressRoomsPerDay: 200,
  addressStoredBytesPerDay: 256 * MIB,
  /** All that the relay handles for it: its messages, and the rooms that it opens. */
  addressBytesPerMinute: 1024 * MIB,
  /** What one connection may send for ever. Each allowance saves up for `burstSeconds`. */
  messagesPerSecond: 100,
  bytesPerSecond: 2 * MIB,
  burstSeconds: 30,
  /** How long a new connection has to present its token. */
  tokenSeconds: 10,
  /** A room that nobody opens for this long is deleted. Its devices refill it when they return. */
  idleDays: 90,
};

export type Limits = typeof LIMITS;

/** The relay refuses by closing the socket with one of these codes, and the name as the reason. */
export const REFUSALS = {
  'message-too-big': 1009,
  'bad-message': 4400,
  'bad-token': 4401,
  'room-too-big': 4413,
  'too-fast': 4429,
  'room-crowded': 4430,
  'too-many-connections': 4503,
  'too-many-rooms': 4507,
} as const;

export type Refusal = keyof typeof REFUSALS;

const isRefusal = (name: string): name is Refusal => Object.hasOwn(REFUSALS, name);

/** The refusal behind a socket's closing, if there is one. */
export function refusalOf(closed: { code: number }): Refusal | undefined {
  return Object.keys(REFUSALS)
    .filter(isRefusal)
    .find((name) => REFUSALS[name] === closed.code);
}

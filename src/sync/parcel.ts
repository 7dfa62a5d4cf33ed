import { concatBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { refuse, type Refusal } from '../engine/note';
import { idSchema } from '../log/envelope';
import { checksumOf } from './checksum';
import { idFrom, writeCode, type Code } from './codes';
import { progressSchema } from './progress';

/** A sheet on its way by QR code. `marks` describes all that the sender has, and not only what it sends. */
const parcelSchema = v.object({
  table: idSchema,
  log: idSchema,
  marks: progressSchema,
  entries: v.array(v.unknown()),
});

export type Parcel = v.InferOutput<typeof parcelSchema>;

/** Small enough for a tablet's front camera to read from a phone's screen. */
const FRAME_BYTES = 300;
const MOST_FRAMES = 1000;
const LARGEST_UNPACKED = 20_000_000;

async function through(
  bytes: Uint8Array,
  stream: CompressionStream | DecompressionStream,
): Promise<Uint8Array> {
  const reader = new Blob([new Uint8Array(bytes)]).stream().pipeThrough(stream).getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; size <= LARGEST_UNPACKED;) {
    const { value } = await reader.read();
    if (!value) return concatBytes(...chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new RangeError('The parcel is too large.');
}

export async function framesOf(parcel: Parcel): Promise<{ id: string; frames: string[] } | Refusal> {
  const bytes = await through(
    new TextEncoder().encode(JSON.stringify(parcel)),
    new CompressionStream('deflate'),
  );
  const total = Math.ceil(bytes.length / FRAME_BYTES);
  if (total > MOST_FRAMES) return refuse('parcel-too-big');
  const id = idFrom(checksumOf(bytes));
  const frames = Array.from({ length: total }, (_, n) => {
    const place = Uint8Array.of(n >> 8, n & 0xff, total >> 8, total & 0xff);
    return writeCode({
      kind: 'frame',
      id,
      body: concatBytes(place, bytes.subarray(n * FRAME_BYTES, (n + 1) * FRAME_BYTES)),
    });
  });
  return { id, frames };
}

/** Gathers frames in any order, with repeats. A frame of another parcel starts again. */
export class Assembly {
  id = '';
  total = 0;
  private parts = new Map<number, Uint8Array>();

  get have(): number {
    return this.parts.size;
  }

  /** Returns whether this frame completed the parcel. */
  add({ id, body }: Code): boolean {
    const [a = 0, b = 0, c = 0, d = 0] = body;
    const [n, total] = [256 * a + b, 256 * c + d];
    if (n >= total || total > MOST_FRAMES) return false;
    if (id !== this.id || total !== this.total) [this.id, this.total, this.parts] = [id, total, new Map()];
    if (this.parts.has(n)) return false;
    return this.parts.set(n, body.subarray(4)).size === total;
  }

  async open(): Promise<Parcel | Refusal> {
    const bytes = concatBytes(...[...this.parts].sort(([a], [b]) => a - b).map(([, part]) => part));
    if (idFrom(checksumOf(bytes)) !== this.id) return refuse('damaged-code');
    try {
      return v.parse(
        parcelSchema,
        JSON.parse(new TextDecoder().decode(await through(bytes, new DecompressionStream('deflate')))),
      );
    } catch {
      return refuse('damaged-code');
    }
  }
}

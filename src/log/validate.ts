import * as v from 'valibot';
import type { Entry } from './entry';
import { entrySchema } from './entry-schema';
import { FORMAT, isEnvelope, type Envelope } from './envelope';

/** An entry after validation. One that cannot be read is still kept, ordered and passed on. */
export type Checked =
  | { status: 'ok'; entry: Entry }
  | { status: 'newer'; entry: Envelope }
  | { status: 'invalid'; entry: Envelope };

/**
 * Checks every entry from disk, files and other devices, and gives nothing for what is no entry at all. Its facts
 * are checked as they are replayed, since only then is its sheet's game known.
 */
export function validateEntry(raw: unknown): Checked | undefined {
  if (!isEnvelope(raw)) return undefined;
  if (v.is(entrySchema, raw) && raw.v >= 1 && raw.v <= FORMAT) return { status: 'ok', entry: raw };
  return { status: raw.v > FORMAT ? 'newer' : 'invalid', entry: raw };
}

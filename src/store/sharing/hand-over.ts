import * as v from 'valibot';
import { refuse, type Refusal } from '../../engine/note';
import { CATALOGUE } from '../../log/catalogue';
import { isEnvelope } from '../../log/envelope';
import { writeCode, type Code } from '../../sync/codes';
import { Assembly, framesOf } from '../../sync/parcel';
import { beyond, covers, isUnder, progressOf, progressSchema } from '../../sync/progress';
import { entriesOf, loadLog } from '../log-cache';
import { setLocal } from '../saving';
import { leftKey } from '../tables';
import { hasLeft, readLocal } from './membership';
import { replicaOf, shareableIn } from './replica';

export { Assembly };

const shownKey = (log: string) => `shown:${log}`;
const receiptKey = (log: string) => `receipt:${log}`;
const shownSchema = v.object({ id: v.string(), marks: progressSchema });

/** A sheet and its table's own log as QR frames: what is new since the last receipt, or everything. */
export async function handOver(table: string, log: string, what: 'new' | 'everything') {
  const all = await shareableIn([table, log]);
  const receipt = what === 'new' ? readLocal(receiptKey(log), progressSchema) : undefined;
  const entries = receipt ? beyond(receipt, all) : all;
  const marks = progressOf(all);
  const parcel = await framesOf({ table, log, marks, entries });
  if ('refused' in parcel) return parcel;
  setLocal(shownKey(log), { id: parcel.id, marks });
  return { frames: parcel.frames, changes: entries.length, partial: entries.length < all.length };
}

/** Merges a whole parcel. One that builds on a hand-over to some other device is refused, and changes nothing. */
export async function takeOver(
  assembly: Assembly,
): Promise<{ table: string; log: string; receipt: string } | Refusal> {
  const { id } = assembly;
  const parcel = await assembly.open();
  if ('refused' in parcel) return parcel;
  const { table, log, marks } = parcel;
  if (table === CATALOGUE) return refuse('damaged-code');
  await Promise.all([table, log].map(loadLog));
  const entries = parcel.entries
    .filter(isEnvelope)
    .filter((entry) => entry.log === log || entry.log === table);
  const union = new Map(
    [...entriesOf(table), ...entriesOf(log), ...entries].map((entry) => [entry.id, entry]),
  );
  if (!covers([...union.values()], marks)) return refuse('partial-parcel');
  await replicaOf(table).receive(entries);
  if (hasLeft(table)) setLocal(leftKey(table), undefined);
  return { table, log, receipt: writeCode({ kind: 'receipt', id, body: new Uint8Array() }) };
}

export async function takeReceipt(table: string, log: string, { id }: Code): Promise<Refusal | undefined> {
  const shown = readLocal(shownKey(log), shownSchema);
  if (shown?.id !== id) return refuse('stale-receipt');
  setLocal(receiptKey(log), shown.marks);
  replicaOf(table).confirm((await shareableIn([table, log])).filter((entry) => isUnder(shown.marks, entry)));
}

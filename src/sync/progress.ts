import * as v from 'valibot';
import { naturalSchema, type Envelope } from '../log/envelope';

/** What a set of entries holds, in little room: for each log and device, the last `seq` and how many entries. */
export const progressSchema = v.record(v.string(), v.tuple([naturalSchema, naturalSchema]));

export type Progress = v.InferOutput<typeof progressSchema>;

const keyOf = ({ log, device }: Envelope) => `${log} ${device}`;

export function progressOf(entries: readonly Envelope[]): Progress {
  const progress: Progress = {};
  for (const entry of entries) {
    const [seq, count] = progress[keyOf(entry)] ?? [0, 0];
    progress[keyOf(entry)] = [Math.max(seq, entry.seq), count + 1];
  }
  return progress;
}

export const isUnder = (progress: Progress, entry: Envelope) =>
  entry.seq <= (progress[keyOf(entry)]?.[0] ?? -1);

const countsUnder = (progress: Progress, entries: readonly Envelope[]) =>
  progressOf(entries.filter((entry) => isUnder(progress, entry)));

/** The entries that the marks do not cover. Where a gap has been filled since, that device's all go again. */
export function beyond(progress: Progress, entries: readonly Envelope[]): Envelope[] {
  const counts = countsUnder(progress, entries);
  return entries.filter(
    (entry) => !isUnder(progress, entry) || counts[keyOf(entry)]?.[1] !== progress[keyOf(entry)]?.[1],
  );
}

/** Whether these entries hold all that the marks stand for. */
export function covers(entries: readonly Envelope[], progress: Progress): boolean {
  const counts = countsUnder(progress, entries);
  return Object.entries(progress).every(([key, [, count]]) => (counts[key]?.[1] ?? 0) >= count);
}

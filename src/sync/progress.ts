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

/** Whether these entries, after all that `before` stands for, hold all that the marks stand for. */
export function continues(before: Progress, entries: readonly Envelope[], progress: Progress): boolean {
  const resent = progressOf(entries);
  const added = progressOf(entries.filter((entry) => !isUnder(before, entry)));
  const countIn = (marks: Progress, key: string) => marks[key]?.[1] ?? 0;
  return Object.entries(progress).every(
    ([key, [, count]]) => Math.max(countIn(resent, key), countIn(before, key) + countIn(added, key)) >= count,
  );
}

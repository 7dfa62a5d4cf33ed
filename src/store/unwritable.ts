import { fitsLimits } from '../log/entry-limits';
import { outlineOf } from '../storage/quarantine';
import { useLogs } from './logs';
import type { Queue } from './save-queue';

function canBeStored(value: unknown): boolean {
  try {
    return fitsLimits(structuredClone(value));
  } catch {
    return false;
  }
}

/** Takes out of a queue what no database would ever accept, so that it holds nothing else up. Gives their outlines. */
export function takeUnwritable(queue: Queue): unknown[] {
  const taken: unknown[] = [];
  const stays = (value: unknown) => canBeStored(value) || !taken.push(value);
  for (const [log, entries] of queue.logs) queue.logs.set(log, entries.filter(stays));
  for (const key of queue.local) if (!stays(useLogs.getState().local.get(key))) queue.local.delete(key);
  queue.quarantine = queue.quarantine.filter(stays);
  return taken.map(outlineOf);
}

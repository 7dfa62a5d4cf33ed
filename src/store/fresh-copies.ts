import type { Sheet } from '../engine/sheet';
import { outfit } from '../log/fresh';
import type { Gesture } from '../log/gesture';
import { addSheets, type NewSheet } from './tables';

/** Adds unhurt copies of a sheet to a table. They have its profile and all that it owns, and none of its history or notes. */
export function addFreshCopies(
  gesture: Gesture,
  table: string,
  model: Sheet,
  changes: Partial<NewSheet> = {},
) {
  const { system, name, profile, hidden } = model;
  const logs = addSheets(gesture, table, { system, name, profile, hidden, ...changes });
  for (const log of logs) outfit(gesture, log, model);
  return logs;
}

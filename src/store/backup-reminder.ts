import { LIBRARY } from '../log/log-kind';
import type { View } from '../log/view';
import { MEMBERSHIP } from './links';

/** The key under which the time of a backup is kept: of everything, or of one table or sheet. */
export const backupKey = (scope = 'all') => `backup:${scope}`;

type Stored = { views: ReadonlyMap<string, View>; local: ReadonlyMap<string, unknown> };

export const lastBackup = ({ local }: Stored, log?: string) =>
  Math.max(...[undefined, log].map((scope) => Number(local.get(backupKey(scope))) || 0));

const GRACE_MS = { first: 86_400_000, later: 7 * 86_400_000 };

/** Whether a sheet or the library has changes that exist nowhere else, a day after its making or a week after its last backup. */
export function needsBackup(stored: Stored, now: number): boolean {
  return [...stored.views.values()].some(({ log, home, sheet, born, latest, clock }) => {
    const isOnlyHere = sheet && !sheet.deleted && (sheet.hidden || !stored.local.get(MEMBERSHIP + home));
    if (!isOnlyHere && log !== LIBRARY) return false;
    const last = lastBackup(stored, log);
    const changed = sheet ? (latest?.at ?? 0) : clock;
    return last ? changed > last && now - last > GRACE_MS.later : now - born > GRACE_MS.first;
  });
}

import { shareable } from '../../log/secrecy';
import { writeBackup } from '../../storage/backup';
import { readQuarantine } from '../../storage/reading';
import { writeInvitation } from '../../sync/invitation';
import { backupKey } from '../backup-reminder';
import { allLogs, entriesOf, loadLog, logsOf } from '../log-cache';
import { viewOf } from '../logs';
import { setLocal } from '../saving';
import { invitationOf } from '../sharing/membership';

export { writeCatalogue, writeRoster, type Dialect } from '../../storage/spreadsheets/writer';

/** Everything, one table, or one sheet with its table's own log. */
export interface Scope {
  table?: string;
  log?: string;
}

export const logsIn = ({ table, log }: Scope) => (!table ? allLogs() : log ? [table, log] : logsOf(table));

/** With the database failing it still writes what is in memory, and says that some may be missing. */
export async function makeBackup(scope: Scope, include: { keys: boolean; secrets: boolean }) {
  const logs = logsIn(scope);
  const loads = await Promise.allSettled(logs.map(loadLog));
  const parts = logs.map((log) => ({
    log,
    entries: include.secrets ? entriesOf(log) : shareable(viewOf(log), entriesOf(log)),
  }));
  const invitations = logs.flatMap((log) => (include.keys && invitationOf(log)) || []).map(writeInvitation);
  const quarantine = scope.table ? [] : await readQuarantine().catch(() => []);
  const made = Date.now();
  const whole = loads.every(({ status }) => status === 'fulfilled');
  return {
    text: writeBackup({ made, entries: parts.flatMap(({ entries }) => entries), invitations, quarantine }),
    whole,
    /** Call it once the file has left the app. */
    record() {
      if (!whole) return;
      const saved = scope.log
        ? [scope.log]
        : parts.flatMap(({ log, entries }) => (entries.length ? log : []));
      for (const key of scope.table || !include.secrets ? saved : [undefined]) setLocal(backupKey(key), made);
    },
  };
}

import { loadGames } from '../../engine/games';
import { Ledger } from '../../log/ledger';
import { gamesCreatedBy, validateEntry, type Checked } from '../../log/validate';
import type { View } from '../../log/view';
import type { Backup } from '../../storage/backup';
import { yieldToBrowser } from '../../storage/yield-to-browser';
import { readInvitation } from '../../sync/invitation';
import { act } from '../gestures';
import { knows, loadLog } from '../log-cache';
import { viewOf } from '../logs';
import { merge } from '../merging';
import { adopt, hasLeft, membershipOf } from '../sharing/membership';
import { setTableDeleted } from '../tables';

const SLICE = 1000;

export interface Contents {
  /** Each log as the backup alone has it, with how many of its entries are new here. */
  logs: { view: View; fresh: number; deletedSince: boolean }[];
  fresh: number;
}

const isDeleted = (view?: View) => (view?.sheet ?? view?.table)?.deleted === true;

/** What a backup holds, for the preview. */
export async function contentsOf(
  { entries }: Backup,
  onProgress: (share: number) => void,
): Promise<Contents> {
  const ledgers = new Map<string, { ledger: Ledger; items: Checked[] }>();
  for (const [n, entry] of entries.entries()) {
    const log = ledgers.get(entry.log) ?? { ledger: new Ledger(entry.log, entry.table), items: [] };
    const item = validateEntry(entry);
    if (item) ledgers.set(entry.log, log).get(entry.log)?.items.push(item);
    if (n % SLICE) continue;
    onProgress(n / entries.length);
    await yieldToBrowser();
  }
  const logs: Contents['logs'] = [];
  for (const { ledger, items } of ledgers.values()) {
    await Promise.all([loadLog(ledger.log), loadGames(gamesCreatedBy(items))]);
    ledger.add(items);
    while (!ledger.replay(SLICE)) await yieldToBrowser();
    const view = ledger.view('');
    const fresh = ledger.items.filter(({ entry }) => !knows(entry)).length;
    logs.push({ view, fresh, deletedSince: isDeleted(viewOf(view.log)) && !isDeleted(view) });
  }
  return { logs, fresh: logs.reduce((total, { fresh }) => total + fresh, 0) };
}

/** Merges a backup, and brings back the deleted logs that the user chose. An old key never replaces a newer one. */
export async function restore(
  backup: Backup,
  revived: readonly string[],
  keepIn: string,
  onProgress: (share: number) => void,
) {
  const added = await merge(backup.entries, { onProgress });
  for (const view of revived.map(viewOf).filter(isDeleted)) {
    if (view?.sheet) act(view.log, { type: 'restore' });
    else if (view) setTableDeleted(view.log, false);
  }
  for (const invitation of backup.invitations.map(readInvitation)) {
    if ('refused' in invitation || !backup.entries.some(({ log }) => log === invitation.table)) continue;
    if (!membershipOf(invitation.table) && !hasLeft(invitation.table)) adopt(invitation, keepIn);
  }
  return added;
}

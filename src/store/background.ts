import { isEnvelope } from '../log/envelope';
import { readFirstRows } from '../storage/reading';
import { yieldToBrowser } from '../storage/yield-to-browser';
import { needsBackup } from './backup-reminder';
import { useBackupDue } from './durability';
import { allLogs, homeOf, loadLog, registerLog } from './log-cache';
import { loadGamesOf, useLogs } from './logs';
import { askToPersist } from './persistence';
import { preloadEverything } from './preloading';
import { flush } from './saving';
import { startWorker } from './service-worker';
import { resumeSharing } from './sharing/resume';
import { catchUpWithDisk, joinTabs } from './tabs';

const ignore = () => undefined;
const SETTLE_MS = 300;
const RETRY_MS = 3000;

/** Brings every entry into memory, so that a wipe or a dead database still leaves everything to export. */
async function loadEverything(): Promise<void> {
  for await (const row of readFirstRows()) {
    if (homeOf(row.log) || !isEnvelope(row)) continue;
    registerLog(row.log, row.table);
    await (await import('./ledgers')).openLog(row.log);
  }
  for (const log of allLogs()) {
    await loadLog(log);
    await yieldToBrowser();
  }
}

function keepTrying(job: () => Promise<void>): void {
  job().catch(() => setTimeout(keepTrying, RETRY_MS, job));
}

const checkBackup = () => useBackupDue.setState(needsBackup(useLogs.getState(), Date.now()), true);

/** The work that no tap waits for. */
export function startBackground(): void {
  startWorker();
  askToPersist();
  void loadGamesOf().then(resumeSharing);
  joinTabs();
  checkBackup();
  setTimeout(() => {
    // Another tab may have written between this one's first read and its joining.
    catchUpWithDisk().catch(ignore);
    keepTrying(loadEverything);
    if (import.meta.env.PROD && !('serviceWorker' in navigator)) keepTrying(preloadEverything);
  }, SETTLE_MS);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) return;
    checkBackup();
    flush().then(catchUpWithDisk).catch(ignore);
  });
}

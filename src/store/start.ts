import { isEnvelope } from '../log/envelope';
import { withDatabase } from '../storage/access';
import { DEVICE_KEY, readFirstRows, readIndex, snapshotOf } from '../storage/reading';
import { yieldToBrowser } from '../storage/yield-to-browser';
import { allLogs, entriesOf, homeOf, loadLog, registerLog } from './log-cache';
import { publish, useLogs } from './logs';
import { newId } from './random';
import { expectSentinel, flush, hooks, save, useSaving } from './saving';
import { catchUpWithDisk, joinTabs } from './tabs';

const ignore = () => undefined;
/** Only a log without a snapshot is replayed at start-up, so that code stays out of the first JavaScript. */
const replayLog = async (log: string) => (await import('./ledgers')).openLog(log);
const SETTLE_MS = 300;
const RETRY_MS = 3000;

/** Brings every entry into memory, so that a wipe or a dead database still leaves everything to export. */
async function loadEverything(): Promise<void> {
  for await (const row of readFirstRows()) {
    if (homeOf(row.log) || !isEnvelope(row)) continue;
    registerLog(row.log, row.table);
    await replayLog(row.log);
  }
  for (const log of allLogs()) {
    await loadLog(log);
    await yieldToBrowser();
  }
}

function keepLoading(): void {
  loadEverything().catch(() => setTimeout(keepLoading, RETRY_MS));
}

async function readSnapshots(): Promise<void> {
  const { logs, local } = await readIndex();
  const stored = local.get(DEVICE_KEY);
  expectSentinel(stored);
  useLogs.setState({ device: typeof stored === 'string' ? stored : newId(), local });
  for (const { log, home } of logs) registerLog(log, home);
  publish(logs.flatMap((row) => snapshotOf(row) ?? []));
  await Promise.all(logs.filter((row) => !snapshotOf(row)).map(({ log }) => replayLog(log)));
}

/** Paints from the snapshots. Without a database the app still runs, in memory, and says so. */
export async function start(): Promise<void> {
  hooks.wiped = () => save({ logs: new Map(allLogs().map((log) => [log, entriesOf(log)])) });
  joinTabs();
  try {
    await readSnapshots();
  } catch {
    useLogs.setState({ device: useLogs.getState().device || newId() });
    useSaving.setState({ fault: 'unavailable' });
  }
  useLogs.setState({ ready: true });
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) flush().then(catchUpWithDisk).catch(ignore);
  });
  window.addEventListener('beforeunload', (event) => {
    const { unsaved, fault } = useSaving.getState();
    if (unsaved && fault) event.preventDefault();
  });
}

/** What can wait for the first paint. Dexie starts at once, so that the first tap's write need not wait for it. */
export function settle(): void {
  withDatabase((db) => db.open()).catch(ignore);
  setTimeout(keepLoading, SETTLE_MS);
}

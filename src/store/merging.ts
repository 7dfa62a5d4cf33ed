import { loadGames } from '../engine/games';
import { isEnvelope } from '../log/envelope';
import { gamesCreatedBy, validateEntry, type Checked } from '../log/validate';
import { storable } from '../storage/quarantine';
import { yieldToBrowser } from '../storage/yield-to-browser';
import { appendAny, openLog } from './ledgers';
import { homeOf, knows, ledgerOf } from './log-cache';
import { save } from './saving';

const SLICE = 500;

interface Options {
  /** Another tab has written these already. */
  stored?: boolean;
  onProgress?(share: number): void;
}

/** Merges entries from a file, a tab or another device, all at once. Returns how many were new. */
export async function merge(raw: readonly unknown[], { stored, onProgress }: Options = {}): Promise<number> {
  const items = new Map<string, Checked>();
  const homes = new Map<string, string>();
  const quarantine: unknown[] = [];
  for (const [n, one] of raw.entries()) {
    if (n % SLICE === SLICE - 1) {
      onProgress?.(n / raw.length);
      await yieldToBrowser();
    }
    if (isEnvelope(one) && knows(one)) continue;
    const item = validateEntry(one);
    const home = item && (homeOf(item.entry.log) ?? homes.get(item.entry.log) ?? item.entry.table);
    // No entry may move a log to another table.
    if (!item || item.entry.table !== home) quarantine.push(one);
    else {
      homes.set(item.entry.log, item.entry.table);
      items.set(`${item.entry.log} ${item.entry.id}`, item);
    }
  }
  await loadGames(gamesCreatedBy([...items.values()]));
  // A log that another merge or a tap begins meanwhile must be open too.
  const closed = () => [...homes.keys()].filter((log) => homeOf(log) && !ledgerOf(log));
  while (closed().length) for (const log of closed()) await openLog(log);
  const fresh = [...items.values()].filter(({ entry }) => !knows(entry));
  appendAny(fresh, stored ? 'stored' : 'new');
  if (quarantine.length && !stored) save({ quarantine: quarantine.map(storable) });
  return fresh.length;
}

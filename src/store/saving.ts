import { create } from 'zustand';
import type { Envelope } from '../log/envelope';
import { DEVICE_KEY } from '../storage/reading';
import { isFull, write, type Changes } from '../storage/writing';
import { useLogs, viewOf } from './logs';

interface Saving {
  /** Whether anything on the screen is not on the disk yet. */
  unsaved: boolean;
  fault?: 'full' | 'unavailable';
  /** The database was wiped while the app ran, and has been refilled from memory. */
  wiped: boolean;
  /** How many things have been set aside as unreadable since the app opened. */
  quarantined: number;
}

export const useSaving = create<Saving>(() => ({ unsaved: false, wiped: false, quarantined: 0 }));

const RETRY_MS = 2000;

interface Queue extends Pick<Changes, 'quarantine' | 'evicted'> {
  logs: Map<string, readonly Envelope[]>;
  local: Set<string>;
}

const emptyQueue = (): Queue => ({ logs: new Map(), local: new Set(), quarantine: [], evicted: [] });

let queue = emptyQueue();
let writing: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let sentinel: unknown;

/** Set at start-up, so that this file knows nothing of the logs in memory or of other tabs. */
export const hooks: { written?(changes: Changes): void; wiped?(): void } = {};

export function expectSentinel(found: unknown): void {
  sentinel = found;
}

function enqueue({ logs, local, quarantine, evicted }: Partial<Queue>): void {
  for (const [log, entries] of logs ?? []) queue.logs.set(log, [...(queue.logs.get(log) ?? []), ...entries]);
  for (const key of local ?? []) queue.local.add(key);
  queue.quarantine = queue.quarantine.concat(quarantine ?? []);
  queue.evicted = queue.evicted.concat(evicted ?? []);
}

function changesOf({ logs, local, quarantine, evicted }: Queue): Changes {
  const state = useLogs.getState();
  return {
    logs: [...logs].flatMap(([log, entries]) => {
      const view = viewOf(log);
      return view ? { view, entries: [...new Map(entries.map((entry) => [entry.id, entry])).values()] } : [];
    }),
    local: [
      ...[...local]
        .filter((key) => key !== DEVICE_KEY)
        .map((key): [string, unknown] => [key, state.local.get(key)]),
      ...(sentinel === undefined ? [[DEVICE_KEY, state.device] satisfies [string, unknown]] : []),
    ],
    quarantine,
    evicted,
  };
}

async function writeQueue(): Promise<void> {
  do {
    const taken = queue;
    queue = emptyQueue();
    const changes = changesOf(taken);
    try {
      const surprise = await write(changes, sentinel);
      if (surprise) {
        if (sentinel !== undefined) useSaving.setState({ wiped: true });
        sentinel = surprise.found;
        enqueue({ ...taken, local: new Set([DEVICE_KEY, ...useLogs.getState().local.keys()]) });
        hooks.wiped?.();
        continue;
      }
      sentinel ??= useLogs.getState().device;
      hooks.written?.(changes);
    } catch (error) {
      enqueue(taken);
      useSaving.setState({ fault: isFull(error) ? 'full' : 'unavailable' });
      retry = setTimeout(flush, RETRY_MS);
      return;
    }
  } while (queue.logs.size || queue.local.size || queue.quarantine.length);
  useSaving.setState({ unsaved: false, fault: undefined });
}

/** Writes what is queued. With nothing queued it still checks the sentinel. A failed write is kept and retried. */
export function flush(): Promise<void> {
  clearTimeout(retry);
  // Waiting for the current task to end lets a gesture queue all of its parts for one transaction.
  writing ??= Promise.resolve()
    .then(writeQueue)
    .finally(() => (writing = undefined));
  return writing;
}

export function save(changes: Partial<Queue>): void {
  enqueue(changes);
  const quarantined = useSaving.getState().quarantined + (changes.quarantine?.length ?? 0);
  useSaving.setState({ unsaved: true, quarantined });
  void flush();
}

export function setLocal(key: string, value: unknown): void {
  useLogs.setState({ local: new Map(useLogs.getState().local).set(key, value) });
  save({ local: new Set([key]) });
}

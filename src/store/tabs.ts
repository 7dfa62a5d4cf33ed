import * as v from 'valibot';
import { DEVICE_KEY, readIndex, readLog } from '../storage/reading';
import { useLogs, viewOf } from './logs';
import { hooks } from './saving';

const mergeStored = async (entries: readonly unknown[]) =>
  (await import('./merging')).merge(entries, { stored: true });

const messageSchema = v.object({
  entries: v.array(v.unknown()),
  local: v.array(v.tuple([v.string(), v.unknown()])),
});

/** Reads the logs that are longer on the disk: a frozen tab hears no messages. */
export async function catchUpWithDisk(): Promise<void> {
  for (const { log, count } of (await readIndex()).logs) {
    if (count <= (viewOf(log)?.count ?? 0)) continue;
    for await (const page of readLog(log)) await mergeStored(page);
  }
}

/** Keeps the tabs of one browser in step. */
export function joinTabs(): void {
  if (typeof BroadcastChannel === 'undefined') return;
  const channel = new BroadcastChannel('cicatriz');
  hooks.written = ({ logs, local }) => {
    const entries = logs.flatMap((log) => log.entries);
    if (entries.length || local.length) channel.postMessage({ entries, local });
  };
  channel.onmessage = ({ data }) => {
    if (!v.is(messageSchema, data)) return;
    const local = data.local.filter(([key]) => key !== DEVICE_KEY);
    if (local.length) useLogs.setState({ local: new Map([...useLogs.getState().local, ...local]) });
    mergeStored(data.entries).catch(() => undefined);
  };
}

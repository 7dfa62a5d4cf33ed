import { heardKey, setLink, useLinks } from '../links';
import { useLogs } from '../logs';
import { setLocal } from '../saving';

const NOTE_EVERY_MS = 60_000;

/** Shows who is connected by one route, and keeps when each was last heard, for when they are not. */
export function setPresent(table: string, route: 'viaRelay' | 'viaDirect', devices: readonly string[]): void {
  const now = Date.now();
  const gone = useLinks.getState()[table]?.[route].filter((device) => !devices.includes(device)) ?? [];
  const due = devices.filter(
    (device) =>
      Math.abs(now - (Number(useLogs.getState().local.get(heardKey(table, device))) || 0)) > NOTE_EVERY_MS,
  );
  for (const device of [...gone, ...due]) setLocal(heardKey(table, device), now);
  setLink(table, { [route]: devices });
}

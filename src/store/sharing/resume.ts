import { MEMBERSHIP } from '../links';
import { useLogs } from '../logs';

/** The sync code loads only on a device that shares a table, and after the first paint. */
export function resumeSharing(): void {
  const check = () => {
    if (![...useLogs.getState().local.keys()].some((key) => key.startsWith(MEMBERSHIP))) return;
    stop();
    setTimeout(() => void import('./connections').then(({ keepConnected }) => keepConnected()));
  };
  const stop = useLogs.subscribe((now, before) => now.local !== before.local && check());
  check();
}

import { useEffect } from 'react';
import { usePreferences } from '../../store/preferences';

/** Keeps the screen on during play. The lock is lost when the page is hidden, and some phones have none. */
export function useWakeLock(): void {
  const wanted = usePreferences(({ stayAwake }) => stayAwake);
  useEffect(() => {
    if (!wanted || !('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const ask = () => {
      if (!document.hidden) lock = navigator.wakeLock.request('screen').catch(() => undefined);
    };
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}

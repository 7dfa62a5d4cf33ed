import { useDurability } from './durability';
import { useLogs } from './logs';

/** Asks once there is something to lose, since Firefox puts the question to the user. */
export function askToPersist(): void {
  const ask = async () => {
    if (!useLogs.getState().views.size) return;
    stop();
    const granted = await navigator.storage?.persist?.().catch(() => false);
    useDurability.setState(granted ? 'granted' : 'refused', true);
  };
  const stop = useLogs.subscribe(ask);
  void ask();
}

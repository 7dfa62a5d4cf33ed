import { useUpdate } from './updates';

async function register(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const workbox = new Workbox('./sw.js');
  const reload = () => location.reload();
  const takeOver = () => {
    workbox.addEventListener('controlling', reload);
    workbox.messageSkipWaiting();
  };
  workbox.addEventListener('waiting', () => useUpdate.setState({ accept: takeOver }));
  // Another tab has accepted it, so there is nothing left to wait for.
  workbox.addEventListener(
    'controlling',
    () => useUpdate.getState().accept && useUpdate.setState({ accept: reload }),
  );
  await workbox.register();
  // An installed app can stay open for weeks without the navigation that makes a browser look for updates.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(() => undefined);
  });
}

/** Makes the app work offline and watches for updates. Plain http:// has no worker, and goes without. */
export function startWorker(): void {
  if (import.meta.env.PROD && 'serviceWorker' in navigator) register().catch(() => undefined);
}

import { useEffect, useEffectEvent, useState, type ComponentType } from 'react';

/** Draws again once something has loaded. Suspense would hold the result back for 300 ms more. */
export function useLoading(ready: boolean, load: () => Promise<unknown>): void {
  const [, settle] = useState(0);
  const start = useEffectEvent(load);
  useEffect(() => {
    if (ready) return;
    start().then(
      () => settle(1),
      (error: unknown) =>
        settle(() => {
          throw error;
        }),
    );
  }, [ready]);
}

/** A component that waits, the first time that it is shown, for its code or for what else it needs. */
export function onDemand<P extends object>(load: () => Promise<ComponentType<P>>) {
  let Loaded: ComponentType<P> | undefined;
  return function OnDemand(props: P) {
    useLoading(Loaded !== undefined, async () => (Loaded = await load()));
    return Loaded ? <Loaded {...props} /> : null;
  };
}

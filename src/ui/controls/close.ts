import { createContext, useContext, useEffect, useEffectEvent } from 'react';

export const CloseContext = createContext<() => void>(() => undefined);

/** Closes the dialog that the component is in. */
export const useClose = () => useContext(CloseContext);

/** For a dialog that lasts only while it has something to ask. */
export function useCloseWhen(isDone: boolean): void {
  const close = useEffectEvent(useClose());
  useEffect(() => void (isDone && close()), [isDone]);
}

import { createContext, useContext } from 'react';

export const CloseContext = createContext<() => void>(() => undefined);

/** Closes the dialog that the component is in. */
export const useClose = () => useContext(CloseContext);

import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Note } from '../engine/note';

export interface Toast {
  note: Note;
  refusal?: boolean;
  action?: { label: string; run(): void };
}

interface Overlays {
  dialogs: readonly { id: number; element: ReactNode }[];
  toast?: Toast;
}

export const useOverlays = create<Overlays>(() => ({ dialogs: [] }));

let shown = 0;

/** Opens a dialog above any that are open. */
export function show(element: ReactNode): void {
  useOverlays.setState(({ dialogs }) => ({ dialogs: [...dialogs, { id: ++shown, element }] }));
}

export function closeDialog(id = useOverlays.getState().dialogs.at(-1)?.id): void {
  useOverlays.setState(({ dialogs }) => ({ dialogs: dialogs.filter((dialog) => dialog.id !== id) }));
}

/** Opens a dialog in place of the top one. */
export function showInstead(element: ReactNode): void {
  closeDialog();
  show(element);
}

export const tell = (toast: Toast | undefined) => useOverlays.setState({ toast });

/** Shows a refusal, if there is one. Returns whether there was none. */
export function accepted(refusal: Note | undefined): boolean {
  tell(refusal && { note: refusal, refusal: true });
  return !refusal;
}

export const unreadable = () => void accepted({ key: 'unreadable' });

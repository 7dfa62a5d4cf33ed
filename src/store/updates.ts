import { create } from 'zustand';
import { flush, useSaving } from './saving';

/** `accept` is there while a newer build than this tab's is ready. */
export const useUpdate = create<{ accept?(): void }>(() => ({}));

/** Reloads this tab alone, and only once everything is on the disk. Other tabs keep their offer. */
export async function acceptUpdate(): Promise<void> {
  await flush();
  if (!useSaving.getState().unsaved) useUpdate.getState().accept?.();
}

import { create } from 'zustand';

/** Whether the browser has promised not to evict the database. */
export const useDurability = create<'unknown' | 'granted' | 'refused'>(() => 'unknown');

/** Whether a backup was due when the app last came to the front. The reminder never appears in mid-play. */
export const useBackupDue = create(() => false);

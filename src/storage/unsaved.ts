import type { Envelope } from '../log/envelope';

/**
 * Entries wait in localStorage until the database has them. It writes at once, so they outlive a tab that closes
 * right after a tap, and it goes on working when WebKit loses its IndexedDB connection.
 */
export const UNSAVED_PREFIX = 'cicatriz:unsaved:';

/** More than this is an import, which has its file, and would not fit. */
const MOST_ENTRIES = 5000;

/** Gives the key that they are kept under, or `''` if they could not be kept. */
export function keepUnsaved(entries: readonly Envelope[]): string {
  if (entries.length > MOST_ENTRIES) return '';
  const key = `${UNSAVED_PREFIX}${entries[0]?.id}:${entries.length}`;
  try {
    localStorage.setItem(key, JSON.stringify(entries));
    return key;
  } catch {
    return '';
  }
}

export function unsavedKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(UNSAVED_PREFIX));
  } catch {
    return [];
  }
}

export function forgetUnsaved(keys: readonly string[]): void {
  for (const key of keys) if (key) localStorage.removeItem(key);
}

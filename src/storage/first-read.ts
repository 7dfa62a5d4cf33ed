import type { LocalRow, LogRow } from './database';
import { DATABASE_NAME, MIGRATIONS } from './migrations';

/** Dexie numbers its versions in tens. */
const CURRENT = 10 * (MIGRATIONS.at(-1)?.version ?? 0);

const resultOf = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = (event) => {
      // Firefox would also report it as an uncaught error.
      event.preventDefault();
      reject(request.error);
    };
  });

/**
 * Reads what the first paint needs without Dexie, which takes longer to start than the sheet takes to draw.
 * It changes nothing, and fails on a database that has to be created or migrated.
 */
export async function readWithoutDexie(): Promise<[LogRow[], LocalRow[]]> {
  const opening = indexedDB.open(DATABASE_NAME, CURRENT);
  opening.onupgradeneeded = () => opening.transaction?.abort();
  const db = await resultOf(opening);
  try {
    const transaction = db.transaction(['logs', 'local']);
    const all = (store: string) => resultOf(transaction.objectStore(store).getAll());
    return await Promise.all([all('logs'), all('local')]);
  } finally {
    db.close();
  }
}

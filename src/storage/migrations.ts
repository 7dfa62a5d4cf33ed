import type { Dexie, Transaction } from 'dexie';

export const DATABASE_NAME = 'cicatriz';

export interface Migration {
  version: number;
  stores: Record<string, string | null>;
  /** Rewrites rows for this version. Entries are never rewritten: other devices hold them too. */
  upgrade?(transaction: Transaction): Promise<unknown>;
}

/** Every version of the database, oldest first. A released one never changes. */
export const MIGRATIONS: readonly Migration[] = [
  {
    version: 1,
    stores: { entries: '[log+id]', logs: 'log', local: 'key', updates: '++n, room', aside: '++n' },
  },
];

/** IndexedDB runs all due upgrades in one transaction, so a failure leaves the database as it was. */
export function declareVersions(db: Dexie, migrations: readonly Migration[]): void {
  for (const { version, stores, upgrade } of migrations) {
    const declared = db.version(version).stores(stores);
    if (upgrade) declared.upgrade(upgrade);
  }
}

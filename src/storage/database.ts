import { Dexie, type Table } from 'dexie';
import type { View } from '../log/view';
import { DATABASE_NAME, declareVersions, MIGRATIONS } from './migrations';

/** A cache: it can be thrown away, and is trusted only if this build wrote it over exactly these entries. */
export interface LogRow {
  log: string;
  home: string;
  count: number;
  build: string;
  view?: View;
}

export interface LocalRow {
  key: string;
  value: unknown;
}

export class Database extends Dexie {
  declare entries: Table<{ log: string; id: string }, [string, string]>;
  declare logs: Table<LogRow, string>;
  /** What belongs to this device alone: its id, table keys, receipts. */
  declare local: Table<LocalRow, string>;
  /** The shared document of each room, as Yjs updates. */
  declare updates: Table<{ n?: number; room: string; update: Uint8Array }, number>;
  /** The quarantine: what arrived as an entry and is none. */
  declare aside: Table<{ n?: number; raw: unknown }, number>;

  constructor(name = DATABASE_NAME, migrations = MIGRATIONS) {
    super(name, { chromeTransactionDurability: 'strict', cache: 'disabled' });
    declareVersions(this, migrations);
  }
}

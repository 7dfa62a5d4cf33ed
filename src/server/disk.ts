import type { Database } from './database';

/** The database, whose failures must not stop the relaying: the devices hold everything. */
export class Disk {
  failing = false;

  constructor(
    private readonly database: Database | undefined,
    private readonly report: (problem: string) => void,
  ) {}

  /** Gives nothing if there is no database, or if it fails. */
  use<T>(work: (database: Database) => T): T | undefined {
    try {
      return this.database && work(this.database);
    } catch (error) {
      if (!this.failing) this.report(`The relay's data cannot be used (${String(error)}). Still relaying.`);
      this.failing = true;
    }
  }
}

import { CATALOGUE } from './catalogue';

export type LogKind = 'sheet' | 'table' | 'catalogue';

/** A table's own log has the table's id, and the catalogue's has a fixed one. */
export const kindOfLog = (log: string, table: string): LogKind =>
  log === CATALOGUE ? 'catalogue' : log === table ? 'table' : 'sheet';

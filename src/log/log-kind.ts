import { CATALOGUE } from './catalogue';
import { NOTEBOOK } from './notebook';

/** The GM's creatures and encounters. It is one log, and its own table, so no build takes it for part of a shared one. */
export const LIBRARY = 'library';

export type LogKind = 'sheet' | 'table' | 'catalogue' | 'notebook' | 'library';

/** A table's own log has the table's id, and the catalogue, the notebook and the library are named for their kinds. */
export const kindOfLog = (log: string, table: string): LogKind =>
  log === CATALOGUE || log === NOTEBOOK || log === LIBRARY ? log : log === table ? 'table' : 'sheet';

import { CATALOGUE } from './catalogue';
import { NOTEBOOK } from './notebook';

export type LogKind = 'sheet' | 'table' | 'catalogue' | 'notebook';

/** A table's own log has the table's id, and the catalogue and the notebook have fixed ones. */
export const kindOfLog = (log: string, table: string): LogKind =>
  log === CATALOGUE ? 'catalogue' : log === NOTEBOOK ? 'notebook' : log === table ? 'table' : 'sheet';

import { valuesOf } from '../../engine/armour/designs';
import type { Design } from '../../engine/armour/model';
import { fullName } from '../../engine/sheet';
import { CATALOGUE, designKey } from '../../log/catalogue';
import { sheetsIn } from '../../log/gesture';
import type { RosterRow } from '../../storage/spreadsheets/roster';
import { saveDesigns } from '../catalogue';
import { perform } from '../gestures';
import { useLogs, viewOf } from '../logs';
import { addSheets } from '../tables';

export type Change = 'new' | 'changed' | 'same';

/** Pairs each row with the table's sheet of that name and system, so that importing twice adds nobody. */
export function matchRoster(rows: readonly RosterRow[], table: string | undefined) {
  const free = sheetsIn(useLogs.getState().views.values(), table ?? '');
  return rows.map((row) => {
    const n = free.findIndex(({ sheet }) => sheet?.system === row.system && fullName(sheet) === row.name);
    const { log, sheet } = (n >= 0 && free.splice(n, 1)[0]) || {};
    const same =
      Object.entries(row.profile).every(([key, value]) => sheet?.profile[key] === value) &&
      (!row.notes || row.notes === sheet?.notes);
    const change: Change = !sheet ? 'new' : same ? 'same' : 'changed';
    return { row, log, change };
  });
}

/** One batch, and so one transaction. A changed sheet keeps its wounds. */
export function importRoster(rows: readonly RosterRow[], table: string, hidden: boolean): void {
  perform((gesture) => {
    for (const { row, log: known } of matchRoster(rows, table)) {
      const { notes, ...sheet } = row;
      const log = known ?? addSheets(gesture, table, { ...sheet, hidden })[0] ?? '';
      if (known) gesture.act(log, { type: 'edit', values: row.profile });
      if (notes) gesture.act(log, { type: 'notes', text: notes });
    }
  });
}

const figuresOf = (design: Design) =>
  JSON.stringify([design.segments, Object.entries(valuesOf(design)).sort()]);

/** Of two rows with one name and kind, the later stands. */
export function matchDesigns(rows: readonly Design[]) {
  const known = new Map(viewOf(CATALOGUE)?.catalogue?.designs.map((design) => [designKey(design), design]));
  return [...new Map(rows.map((row) => [designKey(row), row]))].map(([key, row]) => {
    const old = known.get(key);
    const change: Change = !old ? 'new' : figuresOf(old) === figuresOf(row) ? 'same' : 'changed';
    return { row, change };
  });
}

export function importDesigns(rows: readonly Design[]): void {
  const changed = matchDesigns(rows).flatMap(({ row, change }) => (change === 'same' ? [] : row));
  if (changed.length) saveDesigns(changed);
}

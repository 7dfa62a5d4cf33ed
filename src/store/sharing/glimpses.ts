import { findGame } from '../../engine/games';
import { fullName, type Sheet } from '../../engine/sheet';
import { summaryOf } from '../../engine/summary';
import { glimpsed, type Glimpse } from '../../log/glimpses';
import { derivedId } from '../../log/lineage';
import { perform } from '../gestures';
import { logsOf } from '../log-cache';
import { useLogs, viewOf } from '../logs';

const ids = new Map<string, string>();

/** It is asked for at every change, so it is worked out once. */
function idOf(log: string): string {
  const id = ids.get(log) ?? derivedId(log, 'glimpse');
  ids.set(log, id);
  return id;
}

/** The sheet behind a glimpse, on a device that has it. */
export const glimpsedSheet = (table: string, id: string) => logsOf(table).find((log) => idOf(log) === id);

/** What players are being shown of a hidden sheet. */
export const shownOf = (log: string) => viewOf(viewOf(log)?.home ?? '')?.table?.glimpses?.[idOf(log)];

function healthOf(sheet: Sheet): Glimpse['health'] {
  const { down, value, max, shaded, boxes } = summaryOf(sheet);
  const harmed = max === undefined ? value > 0 : value < max;
  return down ? 'down' : harmed || shaded || boxes.some((box) => sheet.flag[box]) ? 'hurt' : 'unhurt';
}

const glimpseOf = (sheet: Sheet): Glimpse | undefined =>
  sheet.hidden && !sheet.deleted
    ? { slot: sheet.slot, name: fullName(sheet), health: healthOf(sheet) }
    : undefined;

/** Shows these hidden sheets by name and state, or stops. Only what differs is written, and only by the GM. */
export function setGlimpsed(table: string, logs: readonly string[], on: boolean): void {
  if (viewOf(table)?.table?.gm !== useLogs.getState().device) return;
  const facts = logs.flatMap((log) => {
    const sheet = viewOf(log)?.sheet;
    if (!sheet || !findGame(sheet.system)) return [];
    const glimpse = on ? glimpseOf(sheet) : undefined;
    return JSON.stringify(glimpse) === JSON.stringify(shownOf(log))
      ? []
      : glimpsed({ id: idOf(log), glimpse });
  });
  if (facts.length)
    perform((gesture) => gesture.write(table, table, { action: 'glimpse', facts, notes: [] }));
}

/** Makes what players see follow the sheets, whatever changed them: a hit, an undo, a deletion or a reveal. */
export function refreshGlimpses(table: string): void {
  if (viewOf(table)?.table?.glimpses) setGlimpsed(table, logsOf(table).filter(shownOf), true);
}

import { catchUpHidden, nextTurn } from '../../log/combat';
import type { Entry } from '../../log/entry';
import type { Combat } from '../../log/table';
import { validateEntry } from '../../log/validate';
import { onEntries } from '../appending';
import { perform } from '../gestures';
import { ledgerOf, logsOf } from '../log-cache';
import { useLogs, viewOf } from '../logs';
import { redoBatch, undoBatch } from '../undoing';
import { membershipOf } from './membership';
import { keepRemovedSheets } from './removed-sheet';

/** A player's device knows nothing of hidden sheets, so the GM's takes their part of a turn, in the same batch. */
function followTurn(table: string, { batch }: Entry, before: Combat): void {
  perform((gesture) => catchUpHidden(gesture, table, before) && nextTurn(gesture, table), batch);
}

/** And takes that part back, or does it again, when the player does. */
function followRemark(table: string, { undo = [], redo = [] }: Entry): void {
  const ledger = ledgerOf(table);
  const batches = (ids: string[]) => new Set(ids.flatMap((id) => ledger?.entry(id)?.batch ?? []));
  const redone = redo.flatMap((id) => ledger?.entry(id)?.undo ?? []);
  for (const batch of batches(undo)) undoBatch(batch, logsOf(table)).catch(() => undefined);
  for (const batch of batches(redone)) redoBatch(batch, logsOf(table)).catch(() => undefined);
}

/** What a device must do, unasked, when another's entries arrive. */
export function startAutomation(): void {
  keepRemovedSheets();
  let before = useLogs.getState().views;
  useLogs.subscribe((now, last) => void (now.views !== last.views && (before = last.views)));
  onEntries((added) => {
    const { device } = useLogs.getState();
    const previous = before;
    const theirs = added.filter((entry) => entry.device !== device && membershipOf(entry.table));
    // After the merge that brought them has told every listener.
    queueMicrotask(() => {
      for (const table of new Set(theirs.map((entry) => entry.table))) {
        const state = viewOf(table)?.table;
        if (state?.gm !== device) continue;
        const entries = theirs
          .filter(({ log }) => log === table)
          .map(validateEntry)
          .flatMap((item) => (item?.status === 'ok' ? item.entry : []));
        for (const entry of entries) followRemark(table, entry);
        const turn = entries.findLast(({ action }) => action === 'turn');
        const old = previous.get(table)?.table?.combat;
        if (turn && old && old.id === state.combat?.id && state.combat.step > old.step)
          followTurn(table, turn, old);
      }
    });
  });
}

import { refuse, type Refusal } from '../../engine/note';
import { fullName } from '../../engine/sheet';
import { claimed, seated } from '../../log/table';
import type { Invitation } from '../../sync/invitation';
import { perform } from '../gestures';
import { homeOf } from '../log-cache';
import { useLogs, viewOf } from '../logs';
import { setLocal } from '../saving';
import { copySheet, leftKey, ownTable, writeTable } from '../tables';
import { adopt, membershipOf } from './membership';

export const seatOf = (table: string) =>
  viewOf(table)?.table?.players.find(({ device }) => device === useLogs.getState().device);

export function join(invitation: Invitation, keepIn: string): Refusal | undefined {
  // An id that names a sheet here would let the invitation's room write into another table.
  if ((homeOf(invitation.table) ?? invitation.table) !== invitation.table) return refuse('bad-invitation');
  adopt(invitation, keepIn);
}

/** A player who gives no name goes by their sheet's. */
export function sit(table: string, sheet: string, player: string): void {
  const played = viewOf(sheet)?.sheet;
  const name = player || (played ? fullName(played).slice(0, 60) : '');
  perform((gesture) => writeTable(gesture, table, 'seat', [seated({ name, sheet })], { name }));
}

export const claim = (table: string) =>
  void perform((gesture) => writeTable(gesture, table, 'claim', [claimed({})]));

/** Copies this player's sheet into a table of their own. */
export async function keepMySheet(table: string, keepIn = membershipOf(table)?.keepIn): Promise<void> {
  const log = seatOf(table)?.sheet;
  if (log && keepIn && viewOf(log)?.sheet) await copySheet(log, ownTable(keepIn));
}

/** The table's log stays on the device, out of sight: deleting it would delete it for everyone. */
export async function leave(table: string, keepIn: string): Promise<void> {
  const seat = seatOf(table);
  if (!viewOf(seat?.sheet ?? '')?.sheet?.deleted) await keepMySheet(table, keepIn);
  if (seat)
    perform((gesture) =>
      writeTable(gesture, table, 'leave', [seated({ name: seat.name, left: true })], { name: seat.name }),
    );
  setLocal(leftKey(table), true);
}

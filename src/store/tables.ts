import type { Fact } from '../engine/fact';
import type { Values } from '../engine/note';
import { copyLog } from '../log/copy';
import type { Gesture } from '../log/gesture';
import { tableDeleted, tableNamed, tableSet } from '../log/table';
import { validateEntry } from '../log/validate';
import type { View } from '../log/view';
import { act, perform } from './gestures';
import { appendAny, openLog } from './ledgers';
import { entriesOf } from './log-cache';
import { useLogs, viewOf } from './logs';
import { newId } from './random';
import { setLocal } from './saving';

export const writeTable = (gesture: Gesture, table: string, action: string, facts: Fact[], values?: Values) =>
  gesture.write(table, table, { action, facts, notes: [{ key: `table.${action}`, with: values }] }).log;

export const addTable = (gesture: Gesture, name: string) =>
  writeTable(gesture, newId(), 'create', [tableNamed({ name })]);

export const createTable = (name: string) => perform((gesture) => addTable(gesture, name));

/** Marks a shared table that this device has left. */
export const leftKey = (table: string) => `left:${table}`;

export const tablesIn = (views: ReadonlyMap<string, View>) =>
  [...views.values()]
    .filter(({ log, table }) => table && !table.deleted && !useLogs.getState().local.get(leftKey(log)))
    .sort((a, b) => a.born - b.born);

const OWN_TABLE = 'own-table';
/** Release 1 knew that table only by its name, in one of these languages. */
const OWN_NAMES = ['My sheets', 'Mis fichas'];

/** The unshared table for the sheets that have no other, whatever language it was named in. */
export function findOwnTable(name: string): string | undefined {
  const { views, local } = useLogs.getState();
  const unshared = tablesIn(views).filter(({ table }) => !table?.gm);
  const named = unshared.find(({ table }) => [name, ...OWN_NAMES].includes(table?.name ?? ''));
  return (unshared.find(({ log }) => log === local.get(OWN_TABLE)) ?? named)?.log;
}

/** That table, which is made under this name if there is none. */
export function ownTable(name: string): string {
  const own = findOwnTable(name) ?? createTable(name);
  setLocal(OWN_TABLE, own);
  return own;
}

export function editTable(id: string, { name, ...settings }: Values): void {
  const table = viewOf(id)?.table;
  const changed = Object.entries(settings).filter(([key, value]) => table?.settings[key] !== value);
  const facts = [
    ...(name === undefined || name === table?.name ? [] : [tableNamed({ name: String(name) })]),
    ...(changed.length ? [tableSet({ settings: Object.fromEntries(changed) })] : []),
  ];
  if (facts.length) perform((gesture) => writeTable(gesture, id, 'settings', facts));
}

export const setTableDeleted = (id: string, on: boolean) =>
  perform((gesture) => writeTable(gesture, id, on ? 'delete' : 'restore', [tableDeleted({ on })]));

export const MOST_COPIES = 60;

export interface NewSheet {
  system: string;
  name: string;
  profile: Values;
  /** More than one makes a numbered group that shares a card and a turn. */
  copies?: number;
  hidden?: boolean;
}

export function addSheets(
  gesture: Gesture,
  table: string,
  { copies = 1, hidden, ...sheet }: NewSheet,
): string[] {
  const slot = newId();
  return Array.from({ length: copies }, (_, n) =>
    gesture.create(table, {
      ...sheet,
      slot,
      number: copies > 1 ? n + 1 : undefined,
      hidden: hidden || undefined,
    }),
  );
}

/** Copies a sheet, with its history, into a table. */
export async function copySheet(log: string, table: string, name?: string): Promise<string> {
  await openLog(log);
  const copy = copyLog(entriesOf(log), table, newId);
  appendAny(copy.entries.flatMap((entry) => validateEntry(entry) ?? []));
  if (viewOf(copy.log)?.sheet?.deleted) act(copy.log, { type: 'restore' });
  if (name) act(copy.log, { type: 'edit', values: { name } });
  return copy.log;
}

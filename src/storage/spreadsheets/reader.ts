import type { Design } from '../../engine/armour/model';
import { refuse, type Refusal } from '../../engine/note';
import { IMPORT_LIMITS, MEGABYTE } from '../limits';
import { CATALOGUE_KEYS, readDesign } from './catalogue';
import type { Context } from './cells';
import { readGrid, shapeMistakes, type Mistake, type Row } from './grid';
import { decimalMarkOf, paddedColumnsOf } from './numbers';
import { readRosterRow, rosterKeys, type RosterRow } from './roster';
import type { Words } from './words';

/** The good rows of a spreadsheet, the mistakes in the others, and the headings that mean nothing here. */
export type Spreadsheet = { mistakes: Mistake[]; ignored: string[] } & (
  { kind: 'roster'; rows: RosterRow[] } | { kind: 'catalogue'; rows: Design[] }
);

function readRows<T>(
  context: Context,
  keys: readonly string[],
  read: (context: Context, row: Row) => T | Mistake[],
) {
  const { grid } = context;
  const rows: T[] = [];
  const mistakes: Mistake[] = [];
  for (const row of grid.rows) {
    const misshapen = shapeMistakes(grid, row);
    const result = misshapen.length ? misshapen : read(context, row);
    if (Array.isArray(result)) mistakes.push(...result);
    else rows.push(result);
  }
  const used = keys.map((key) => grid.columns.get(key));
  return { rows, mistakes, ignored: grid.header.cells.filter((cell, n) => cell && !used.includes(n)) };
}

/** Reads a roster or an armour catalogue from CSV, or from cells pasted out of a spreadsheet. */
export function readSpreadsheet(text: string, words: Words): Spreadsheet | Refusal {
  const max = IMPORT_LIMITS.spreadsheetMegabytes;
  if (text.length > max * MEGABYTE) return refuse('too-big', { max });
  const grid = readGrid(text, [...new Set([...rosterKeys(), ...CATALOGUE_KEYS])], words);
  if ('refused' in grid) return grid;
  const context = { grid, words, decimal: decimalMarkOf(grid), padded: paddedColumnsOf(grid) };
  return grid.columns.has('integrity') || grid.columns.has('segments')
    ? { kind: 'catalogue', ...readRows(context, CATALOGUE_KEYS, readDesign) }
    : { kind: 'roster', ...readRows(context, rosterKeys(), readRosterRow) };
}

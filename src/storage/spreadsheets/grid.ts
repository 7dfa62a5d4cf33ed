import Papa from 'papaparse';
import { refuse, type Note, type Refusal } from '../../engine/note';
import { IMPORT_LIMITS } from '../limits';
import { isSpelling, plain, spellings, type Words } from './words';

export interface Row {
  /** The line of the file on which the row starts, from 1. */
  line: number;
  cells: string[];
  /** Whether a quotation mark opens in it and never closes. */
  unclosed: boolean;
}

export interface Grid {
  header: Row;
  rows: Row[];
  delimiter: string;
  /** Where each known column is. */
  columns: Map<string, number>;
}

/** A mistake, with the line and the column's heading as the file has it. */
export interface Mistake {
  line: number;
  column: string;
  problem: Note;
}

const DELIMITERS = ['\t', ';', ',', '|'];
/** How far down the header may be. Lines count the empty rows too. */
const TITLES = { rows: 50, lines: 1000 };

/** Undoes what spreadsheets wrap a value in: `="007"`, the apostrophe that stops a formula, invisible marks. */
const clean = (cell: string) =>
  cell
    .replace(/[\u200b\ufeff]/g, '')
    .trim()
    .replace(/^="(.*)"$/s, '$1')
    .replace(/^'(?='*[=+\-@\t\r])/, '')
    .normalize('NFC');

function split(text: string, delimiter: string, most: { rows: number; lines: number }): Row[] {
  const rows: Row[] = [];
  let [line, from] = [1, 0];
  // Papa Parse takes a quotation mark after a space as part of the text.
  const tidy = text.replace(
    new RegExp(`"(?:[^"]|"")*"|([${delimiter}]) +(?=")`, 'g'),
    (whole, mark) => mark ?? whole,
  );
  Papa.parse<string[]>(tidy, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      const cells = data.map(clean);
      while (cells.at(-1) === '') cells.pop();
      if (cells.length) rows.push({ line, cells, unclosed: errors.some(({ type }) => type === 'Quotes') });
      for (; from < meta.cursor; from++) if (tidy[from] === '\n') line++;
      if (rows.length >= most.rows || line > most.lines) parser.abort();
    },
  });
  return rows;
}

const sameCells = (a: Row, b: Row) => a.cells.map(plain).join() === b.cells.map(plain).join();

/** A last row that calls itself a total, and has the sum of a column to prove it. */
function endsInTotal(rows: readonly Row[]): boolean {
  const [above, cells] = [rows.slice(0, -1), rows.at(-1)?.cells ?? []];
  const sum = (n: number) => above.reduce((total, row) => total + Number(row.cells[n] ?? 0), 0);
  return (
    cells.some((cell) => /^(totals?|totales|suma?)$/.test(plain(cell))) &&
    cells.some((cell, n) => Number(cell) > 0 && Number(cell) === sum(n))
  );
}

/** Finds the separator and the header together: the row, under any titles, that names the most known columns. */
export function readGrid(given: string, keys: readonly string[], words: Words): Grid | Refusal {
  const text = given
    .trimEnd()
    .replace(/^\ufeff+/, '')
    .replace(/\r\r?\n|\r/g, '\n');
  const known = keys.map((key) => ({ key, names: spellings(words, 'field', key) }));
  const keysOf = (cell: string) =>
    plain(cell) ? known.filter(({ names }) => isSpelling(names, cell)).map(({ key }) => key) : [];
  const score = ({ cells }: Row) => {
    const found = cells.slice(0, IMPORT_LIMITS.columns).flatMap(keysOf);
    return found.includes('name') ? new Set(found).size : 0;
  };
  const [best] = DELIMITERS.flatMap((delimiter) =>
    split(text, delimiter, TITLES).map((header) => ({ delimiter, header, score: score(header) })),
  ).sort((a, b) => b.score - a.score);
  if (!best || best.score < 2) return refuse('no-header');
  const { delimiter, header } = best;
  if (header.cells.length > IMPORT_LIMITS.columns)
    return refuse('too-many-columns', { max: IMPORT_LIMITS.columns });

  const columns = new Map<string, number>();
  for (const [n, cell] of header.cells.entries()) {
    for (const key of keysOf(cell)) {
      if (columns.has(key)) return refuse('column-twice', { line: header.line, column: cell });
      columns.set(key, n);
    }
  }
  const rows = split(text, delimiter, { rows: TITLES.rows + IMPORT_LIMITS.rows + 1, lines: Infinity }).filter(
    ({ line }) => line > header.line,
  );
  if (rows.length > IMPORT_LIMITS.rows) return refuse('too-many-rows', { max: IMPORT_LIMITS.rows });
  const isComment = ({ cells }: Row) => cells.length === 1 && /^(#|\/\/)/.test(cells[0] ?? '');
  const saysSomething = ({ cells, unclosed }: Row) => unclosed || [...columns.values()].some((n) => cells[n]);
  const data = rows.filter((row) => saysSomething(row) && !sameCells(row, header) && !isComment(row));
  if (endsInTotal(data)) data.pop();
  return data.length ? { header, rows: data, delimiter, columns } : refuse('no-rows');
}

export const cellOf = ({ columns }: Grid, row: Row, key: string) => row.cells[columns.get(key) ?? -1] ?? '';

export function mistakeAt(grid: Grid, row: Row, key: string, problem: Note): Mistake {
  return { line: row.line, column: cellOf(grid, grid.header, key) || key, problem };
}

/** What makes a whole row untrustworthy. More cells than headings usually means an unquoted separator. */
export function shapeMistakes({ header }: Grid, { line, cells, unclosed }: Row): Mistake[] {
  const at = (n: number, key: string) => [
    {
      line,
      column: header.cells[n] ?? String(n + 1),
      problem: { key, with: { value: (cells[n] ?? '').slice(0, 40) } },
    },
  ];
  if (unclosed) return at(cells.length - 1, 'problem.quote');
  return cells.length > header.cells.length ? at(cells.length - 1, 'problem.extra') : [];
}

import { readField, readFields, type Field } from '../../engine/fields';
import type { Value, Values } from '../../engine/note';
import { cellOf, mistakeAt, type Grid, type Row } from './grid';
import { isAmbiguous, numberIn, type DecimalMark } from './numbers';
import { findOption, plain, type Words } from './words';

export interface Context {
  grid: Grid;
  words: Words;
  decimal?: DecimalMark;
  padded: readonly string[];
}

const YES = ['yes', 'y', 'true', 'si', 's', 'verdadero', 'x', '1'];
const NO = ['no', 'n', 'false', 'falso', '0'];

/** A sign is part of an option such as "−1D4", and a plus is optional. */
const signedPlain = (text: string) => (/^['’]?[−–—‒-]/.test(text) ? '-' : '') + plain(text);

function valueIn(cell: string, field: Field, { words, decimal }: Context): Value {
  if (field.kind === 'text' || field.kind === 'list') return cell;
  if (/^[–—-]?$/.test(cell)) return '';
  if (field.kind === 'number') return numberIn(cell, decimal);
  if (field.kind === 'flag')
    return YES.includes(plain(cell)) || /^[✓✔]/.test(cell) || (!NO.includes(plain(cell)) && cell);
  const exact = field.options.find((option) => signedPlain(option) === signedPlain(cell));
  return (
    exact ??
    findOption(
      words,
      field.key,
      field.options.filter((option) => !/\d/.test(option)),
      cell,
    ) ??
    cell
  );
}

/** Reads a row as a form would. A preset or a formula fills only the cells that were left empty. */
export function readRow(context: Context, row: Row, fields: readonly Field[]) {
  const { grid } = context;
  const typed = Object.fromEntries(
    fields.flatMap((field) => {
      const value = valueIn(cellOf(grid, row, field.key), field, context);
      return value === '' ? [] : [[field.key, value] as const];
    }),
  );
  const filled: Values = Object.assign(
    {},
    ...fields.map((field) => field.key in typed && field.fills?.(typed)),
    typed,
  );
  const { values, problems } = readFields(fields, filled);
  for (const field of fields.filter(({ aid, key }) => aid && key in typed)) {
    const read = readField(field, typed[field.key]);
    if ('problem' in read) problems[field.key] = read.problem;
  }
  for (const field of fields) {
    const unsure =
      field.kind === 'number' &&
      field.decimal &&
      isAmbiguous(cellOf(grid, row, field.key), context.padded.includes(field.key), context.decimal);
    if (unsure) problems[field.key] = { key: 'problem.ambiguous' };
  }
  const mistakes = Object.entries(problems).map(([key, problem]) =>
    mistakeAt(grid, row, key, {
      ...problem,
      with: { ...problem.with, value: cellOf(grid, row, key).slice(0, 40) },
    }),
  );
  return { values, stated: Object.keys(filled), mistakes };
}

import type { Field } from '../../engine/fields';
import type { Value } from '../../engine/note';
import type { Grid } from './grid';
import { numberIn } from './numbers';
import { findOption, plain, type Words } from './words';

const YES = ['yes', 'y', 'true', 'si', 's', 'verdadero', 'x', '1'];
const NO = ['no', 'n', 'false', 'falso', '0'];
const NONE = ['none', 'no', 'nil', 'ninguno', 'ninguna', 'nada'];

export const isBlank = (cell: string) => /^([–—−-]{0,3}|n\/a)$/i.test(cell);

/** An option such as "−1D4" as people write it: a plus is optional, so is the 1 of one die, and "+0.0" is 0. */
function signedPlain(text: string): string {
  if (/^[+−-]?0+([.,]0*)?$/.test(text)) return '0';
  return (/^['’]?[−–—‒-]/.test(text) ? '-' : '') + plain(text).replace(/^d(?=\d+$)/, '1d');
}

function optionIn(cell: string, key: string, options: readonly string[], words: Words): string | undefined {
  if (cell.length > 200) return undefined;
  const typed = signedPlain(cell);
  return (
    options.find((option) => signedPlain(option) === typed) ??
    findOption(
      words,
      key,
      options.filter((option) => !/^[+-]?\d/.test(option)),
      cell,
    ) ??
    (NONE.includes(typed) ? options.find((option) => option === '0' || option === 'none') : undefined)
  );
}

function flagIn(cell: string): boolean | undefined {
  if (YES.includes(plain(cell)) || /^[✓✔]/.test(cell)) return true;
  return NO.includes(plain(cell)) ? false : undefined;
}

/** A cell as a form would hold it. What is not understood stays as it is, for the form's check to refuse. */
export function valueIn(cell: string, field: Field, { words, decimal }: Grid): Value {
  if (field.kind === 'text' || field.kind === 'list') return cell;
  if (isBlank(cell)) return '';
  if (field.kind === 'number') return NONE.includes(plain(cell)) ? 0 : numberIn(cell, decimal);
  if (field.kind === 'flag') return flagIn(cell) ?? cell;
  const names = field.kind === 'choices' ? cell.split(/[,;/|]/, 100).map((name) => name.trim()) : [cell];
  if (field.kind === 'choices' && NONE.includes(plain(cell))) return '';
  return names
    .filter(Boolean)
    .map((name) => optionIn(name, field.key, field.options, words) ?? name)
    .join(', ');
}

/** Whether a cell holds the sort of thing that a field takes, even if mistyped. "Undead" is no kind of ours. */
export function suits(cell: string, field: Field, grid: Grid): boolean {
  const value = valueIn(cell, field, grid);
  if (field.kind === 'number') return /\d/.test(String(value));
  if (field.kind === 'flag') return typeof value === 'boolean';
  if (field.kind === 'text' || field.kind === 'list' || value === '') return true;
  return String(value)
    .split(', ')
    .some((option) => field.options.includes(option));
}

import Papa from 'papaparse';
import { DESIGN_FIELDS, valuesOf } from '../../engine/armour/designs';
import type { Design } from '../../engine/armour/model';
import type { Field } from '../../engine/fields';
import { findGame, loadedGames } from '../../engine/games';
import type { Value, Values } from '../../engine/note';
import { fullName, type Sheet } from '../../engine/sheet';

/** How to write for one language: Spanish spreadsheets expect semicolons and decimal commas. */
export interface Dialect {
  decimalComma: boolean;
  /** The name of a text key, if it has one. */
  label(key: string): string | undefined;
}

function cellFor(
  key: string,
  value: Value | undefined,
  field: Field | undefined,
  { decimalComma, label }: Dialect,
): string {
  if (typeof value === 'boolean') return label(value ? 'yes' : 'no') ?? '';
  if (typeof value === 'number') return decimalComma ? String(value).replace('.', ',') : String(value);
  const text = ((field?.kind === 'choice' || key === 'system') && label(`${key}.${value}`)) || (value ?? '');
  // An apostrophe keeps a spreadsheet from running the cell. Reading takes one off again.
  return /^'*[=+\-@\t\r]/.test(text) ? `'${text}` : text;
}

function write(
  keys: readonly string[],
  fields: readonly Field[],
  rows: readonly Values[],
  dialect: Dialect,
): string {
  const header = keys.map((key) => dialect.label(`field.${key}`) ?? key);
  const data = rows.map((row) =>
    keys.map((key) =>
      cellFor(
        key,
        row[key],
        fields.find((field) => field.key === key),
        dialect,
      ),
    ),
  );
  // Text is quoted if it holds any separator, since a spreadsheet may split on another than ours.
  const quotes = (cell: unknown) => /[,;\t]/.test(String(cell));
  // The byte-order mark is what tells Excel that the file is UTF-8.
  return `\ufeff${Papa.unparse([header, ...data], { delimiter: dialect.decimalComma ? ';' : ',', quotes })}\r\n`;
}

function writeRows(rows: readonly Values[], dialect: Dialect): string {
  const systems = loadedGames().filter(({ id }) => rows.some(({ system }) => system === id));
  const fields = systems.flatMap(({ profile }) => profile.filter(({ aid }) => !aid));
  return write(['name', 'system', ...new Set(fields.map(({ key }) => key)), 'notes'], fields, rows, dialect);
}

function statedBy(system: string, profile: Values): Values {
  const fields = findGame(system)?.profile ?? [];
  return Object.fromEntries(
    Object.entries(profile).filter(
      ([key]) => fields.find((field) => field.key === key)?.when?.(profile) ?? true,
    ),
  );
}

export const writeRoster = (
  sheets: readonly Pick<Sheet, 'name' | 'number' | 'system' | 'notes' | 'profile'>[],
  dialect: Dialect,
) =>
  writeRows(
    sheets.map((sheet) => ({
      ...statedBy(sheet.system, sheet.profile),
      name: fullName(sheet),
      system: sheet.system,
      notes: sheet.notes,
    })),
    dialect,
  );

export function writeCatalogue(designs: readonly Design[], dialect: Dialect): string {
  const keys = DESIGN_FIELDS.flatMap(({ key }) => (key === 'kind' ? [key, 'segments'] : key));
  const segmentsOf = ({ segments }: Design) =>
    segments.map((segment) => dialect.label(`segment.${segment}`) ?? segment).join(' | ');
  return write(
    keys,
    DESIGN_FIELDS,
    designs.map((design) => ({ ...valuesOf(design), segments: segmentsOf(design) })),
    dialect,
  );
}

import { DESIGN_FIELDS, designFrom } from '../../engine/armour/designs';
import { misdesign } from '../../engine/armour/layering';
import { DEFAULT_SEGMENTS, MAX_SEGMENTS, type Design } from '../../engine/armour/model';
import { TEXT_LIMITS } from '../../engine/fields';
import { readRow, type Context } from './cells';
import { cellOf, mistakeAt, type Mistake, type Row } from './grid';
import { findOption } from './words';

export const CATALOGUE_KEYS = [...DESIGN_FIELDS.map(({ key }) => key), 'segments'];

/** A name that is not one of the usual ten is a segment of another kind of body. */
function segmentsIn(cell: string, { words }: Context): string[] {
  const names = cell
    .split(/[|,;/+\n]|\s(?:y|and|&)\s/)
    .map((name) => name.trim())
    .filter((name) => /[\p{L}\p{N}]/u.test(name));
  return names
    .slice(0, MAX_SEGMENTS + 1)
    .map((name) => findOption(words, 'segment', DEFAULT_SEGMENTS, name) ?? name);
}

export function readDesign(context: Context, row: Row): Design | Mistake[] {
  const cell = cellOf(context.grid, row, 'segments');
  const badSegments = (key: string) => [
    mistakeAt(context.grid, row, 'segments', { key, with: { value: cell.slice(0, 40), max: MAX_SEGMENTS } }),
  ];
  const segments = segmentsIn(cell, context);
  const { values, stated, mistakes } = readRow(context, row, DESIGN_FIELDS);
  if (segments.length > MAX_SEGMENTS || segments.some(({ length }) => length > TEXT_LIMITS.name)) {
    mistakes.push(...badSegments('refused.bad-body'));
  }
  if (mistakes.length) return mistakes;
  if (!stated.includes('kind') && segments.length > 1) values.kind = 'suit';
  const design = designFrom(values, segments);
  const refusal = misdesign(design);
  return refusal ? badSegments(refusal.refused.key) : design;
}

import * as v from 'valibot';
import { choice, flag, NAME, number, text, TEXT_LIMITS, type Field } from '../fields';
import type { Values } from '../note';
import { designSchema, isPiece, sum, type Design } from './model';

const onlyFor = (...kinds: string[]) => ({ when: ({ kind }: Values) => kinds.includes(String(kind)) });

/** AR-2: what forms and spreadsheets ask of a design, besides its segments and layers. */
export const DESIGN_FIELDS: readonly Field[] = [
  NAME,
  choice('kind', designSchema.entries.kind.options),
  number('rd', 0, 999, { initial: 0 }),
  number('integrity', 1, 999),
  number('weight', 0, 9999, { initial: 0, decimal: true }),
  number('price', 0, 9_999_999, { initial: 0, decimal: true }),
  number('coverage', 1, 99, { ...onlyFor('shield'), initial: '' }),
  text('material', TEXT_LIMITS.name),
  flag('powered', onlyFor('loose', 'suit', 'base')),
];

/** Makes a design of values that have been read with `DESIGN_FIELDS`. */
export function designFrom(values: Values, segments: string[], layers: Design['layers'] = []): Design {
  const design = v.parse(designSchema, {
    ...values,
    segments,
    material: values.material || undefined,
    powered: values.powered || undefined,
    coverage: (values.kind === 'shield' && values.coverage) || undefined,
    layers: values.kind === 'shield' && layers.length ? layers : undefined,
  });
  return isPiece(design) ? design : { ...design, segments: [] };
}

/** AR-8: a shield is the sum of its layers. */
export const shieldFigures = (layers: readonly Pick<Design, 'rd' | 'integrity'>[]) => ({
  rd: sum(layers, ({ rd }) => rd),
  integrity: sum(layers, ({ integrity }) => integrity),
});

export function valuesOf(design: Design): Values {
  const { segments, layers, ...figures } = v.parse(designSchema, design);
  return Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== undefined));
}

import { DESIGN_FIELDS } from '../../engine/armour/designs';
import { designSchema, type Design } from '../../engine/armour/model';
import { choice, type Field } from '../../engine/fields';
import type { Values } from '../../engine/note';

const NO_MATERIAL = '—';

/** A design's fields, with the catalogue's materials as presets. Only the catalogue can hold a material. */
export function designFields(materials: readonly Design[], place: 'catalogue' | 'sheet'): Field[] {
  const kinds = designSchema.entries.kind.options.filter(
    (kind) => place === 'catalogue' || kind !== 'material',
  );
  const madeOf = choice('madeOf', [NO_MATERIAL, ...materials.map(({ name }) => name)], {
    aid: true,
    when: ({ kind }) => kind !== 'material',
    fills({ madeOf }): Values {
      const found = materials.find(({ name }) => name === madeOf);
      return found
        ? {
            material: found.name,
            rd: found.rd,
            integrity: found.integrity,
            weight: found.weight,
            price: found.price,
          }
        : {};
    },
  });
  return DESIGN_FIELDS.flatMap((field) =>
    field.key === 'kind' ? [choice('kind', kinds), ...(materials.length ? [madeOf] : [])] : field,
  );
}

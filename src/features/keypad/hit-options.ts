import { shieldOf } from '../../engine/armour/model';
import { WEAPON_OPTIONS } from '../../engine/armour/stage';
import { initialOf, type Field } from '../../engine/fields';
import { gameOf } from '../../engine/games';
import type { Values } from '../../engine/note';
import type { Sheet } from '../../engine/sheet';
import type { Text } from '../../ui/i18n/text';

function optionsOf(sheet: Sheet): Field[] {
  const game = gameOf(sheet);
  const armoured = game.hits?.located || sheet.armour.items.length > 0;
  const weapon = WEAPON_OPTIONS.filter(({ key }) =>
    key === 'intercepted' ? shieldOf(sheet.armour) : armoured,
  );
  return [...game.hitOptions(sheet), ...weapon];
}

/** Every option that means something to at least one of these sheets. */
export const hitFields = (sheets: readonly Sheet[]) => [
  ...new Map(sheets.flatMap(optionsOf).map((field) => [field.key, field])).values(),
];

/** The options that are set, in words, and else what a plain hit is called. */
export function describeOptions(t: Text, fields: readonly Field[], options: Values) {
  const set = fields.flatMap((field) => {
    const { key, kind } = field;
    const value = options[key] ?? initialOf(field);
    if (value === initialOf(field)) return [];
    if (kind === 'choice') return t(`${key}.${value}`);
    return kind === 'flag' ? t(`field.${key}`) : `${t(`field.${key}`)} ${value}`;
  });
  const [first] = fields;
  const plain =
    first?.kind === 'choice'
      ? t(`${first.key}.${initialOf(first)}`)
      : t(first?.key === 'nonLethal' ? 'lethal' : 'weapon');
  return { label: set.join(', ') || plain, isSet: set.length > 0 };
}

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

const nameOfChoice = (t: Text, { key, names }: Field & { kind: 'choice' }, option: string) =>
  names?.[option] ?? t.named(key, option);

/** Every option that means something to at least one of these sheets. */
export const hitFields = (sheets: readonly Sheet[]) => [
  ...new Map(sheets.flatMap(optionsOf).map((field) => [field.key, field])).values(),
];

/** The options that have a box of their own on the keypad. */
export const isToggle = ({ key }: Field) => key === 'nonLethal' || key === 'intercepted';

/** The options that are set, in words, and else a plain hit's kind, where the game has kinds. */
export function describeOptions(t: Text, fields: readonly Field[], options: Values) {
  const set = fields.flatMap((field) => {
    const { key, kind } = field;
    const value = options[key] ?? initialOf(field);
    if (value === initialOf(field)) return [];
    if (kind === 'flag') return t(`field.${key}`);
    return kind === 'choice' ? nameOfChoice(t, field, String(value)) : `${t(`field.${key}`)} ${value}`;
  });
  const [first] = fields;
  const plain =
    first?.kind === 'choice' && first.key === 'type' ? nameOfChoice(t, first, String(initialOf(first))) : '';
  return { label: set.join(', ') || plain, isSet: set.length > 0 };
}

import { gameOf } from '../../engine/games';
import { valueOfNumber } from '../../engine/hand-edits';
import type { Sheet } from '../../engine/sheet';
import { holds } from '../../engine/states';
import { nameOfMark, summaryOf } from '../../engine/summary';
import { formatNumber } from '../../ui/i18n/numbers';
import type { Text } from '../../ui/i18n/text';

export function statesOf(sheet: Sheet, t: Text): string[] {
  const game = gameOf(sheet);
  const ticked = game.switches(sheet).filter((key) => holds(game, sheet, key));
  return [...ticked.map((key) => t(`state.${key}`)), ...sheet.marks.map((mark) => t.note(nameOfMark(mark)))];
}

function numbersOf(after: Sheet, t: Text) {
  const settable = gameOf(after).numbers(after);
  // A game with no number to set by hand still has the one on its card.
  if (!settable.length) return [{ name: t('woundsTaken'), of: (sheet: Sheet) => summaryOf(sheet).value }];
  return settable.map((one) => ({
    name: t(`field.${one.key}`),
    of: (sheet: Sheet) => valueOfNumber(sheet, one),
  }));
}

/** How a sheet differs from what it was, in phrases. */
export function changes(before: Sheet, after: Sheet, t: Text): string[] {
  const numbers = numbersOf(after, t).flatMap(({ name, of }) => {
    const [from, to] = [before, after].map((sheet) => formatNumber(t.language, of(sheet)));
    return from === to ? [] : `${name} ${from} → ${to}`;
  });
  const only = (one: Sheet, other: Sheet) =>
    statesOf(one, t)
      .filter((state) => !statesOf(other, t).includes(state))
      .join(', ');
  const [cleared, gained] = [only(before, after), only(after, before)];
  return [
    ...numbers,
    ...(cleared ? [t('cleared', { what: cleared })] : []),
    ...(gained ? [t('gained', { what: gained })] : []),
  ];
}

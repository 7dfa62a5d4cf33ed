import type { useText } from '../../ui/i18n/text';

/** A rule in words, with its number for looking it up. A game from a file may have only the number. */
export const ruleName = (t: ReturnType<typeof useText>, id: string) =>
  t.has(`ruleName.${id}`) ? `${t(`ruleName.${id}`)} (${id})` : id;

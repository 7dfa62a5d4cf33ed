import type { Text } from '../../ui/i18n/text';

/** A rule's number as its game prints it. The id of one that a user wrote has a prefix, to keep it apart. */
export const ruleNumber = (id: string) => id.replace(/^.*_/, '');

/** A rule in words, with its number for looking it up. */
export function ruleName(t: Text, id: string): string {
  const key = [`ruleName.${id}`, `${id}.name`].find((one) => t.has(one));
  return key ? `${t(key)} (${ruleNumber(id)})` : ruleNumber(id);
}

import { signed } from '../../ui/i18n/numbers';
import type { Text } from '../../ui/i18n/text';

/** A condition's small print. Sheets of several games may each take a penalty of their own. */
export function effectsOf(t: Text, penalties: readonly (number | undefined)[], turns?: number): string {
  const penalty = [...new Set(penalties)].flatMap((amount) => (amount ? signed(amount) : [])).join(' / ');
  return [penalty, turns && t('turnsLeft', { n: turns })].filter(Boolean).join(' · ');
}

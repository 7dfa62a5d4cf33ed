import { nameOfGroup } from '../../log/groups';
import { hasSheet } from '../../log/view';
import { useLogs, useView } from '../../store/logs';
import { useText } from '../../ui/i18n/text';

/** "Round 2: Ana". A slot that this device knows nothing of is one of the GM's hidden sheets. */
export function WhoseTurn({ table }: { table: string }) {
  const t = useText();
  const combat = useView(table)?.table?.combat;
  const name = useLogs(({ views }) => {
    const all = combat ? [...views.values()].filter(hasSheet) : [];
    return nameOfGroup(all.filter(({ home, sheet }) => home === table && sheet.slot === combat?.slot));
  });
  return combat && t('theirTurn', { round: combat.round, phase: combat.phase, name: name ?? t('gmTurn') });
}

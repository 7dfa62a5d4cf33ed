import { glimpsedName, nameOfGroup } from '../../log/groups';
import { hasSheet } from '../../log/view';
import { useLogs, useView } from '../../store/logs';
import { useText } from '../../ui/i18n/text';

/** "Round 2: Ana". A slot that this device knows nothing of is one of the GM's hidden sheets. */
export function WhoseTurn({ table }: { table: string }) {
  const t = useText();
  const state = useView(table)?.table;
  const combat = state?.combat;
  const name = useLogs(({ views }) => {
    const all = combat ? [...views.values()].filter(hasSheet) : [];
    return nameOfGroup(all.filter(({ home, sheet }) => home === table && sheet.slot === combat?.slot));
  });
  if (!combat) return null;
  return t('theirTurn', {
    round: combat.round,
    phase: combat.phase,
    name: name ?? glimpsedName(state, combat.slot) ?? t('gmTurn'),
  });
}

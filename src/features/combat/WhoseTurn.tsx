import { glimpsedName } from '../../log/glimpses';
import { nameOfGroup } from '../../log/groups';
import { hasSheet } from '../../log/view';
import { useLogs, useView } from '../../store/logs';
import { useText } from '../../ui/i18n/text';

/** Who holds a place in the order. One that this device knows nothing of is one of the GM's hidden sheets. */
export const useSlotName = (table: string, slot?: string) =>
  useLogs(({ views }) => {
    const state = views.get(table)?.table;
    if (!state || !slot) return undefined;
    const group = [...views.values()]
      .filter(hasSheet)
      .filter(({ home, sheet }) => home === table && sheet.slot === slot);
    return nameOfGroup(group) ?? glimpsedName(state, slot);
  });

/** "Round 2: Ana" */
export function WhoseTurn({ table }: { table: string }) {
  const t = useText();
  const combat = useView(table)?.table?.combat;
  const name = useSlotName(table, combat?.slot);
  if (!combat) return null;
  return t('theirTurn', { round: combat.round, phase: combat.phase, name: name ?? t('gmTurn') });
}

import { sheetsIn } from '../../log/gesture';
import { useLogs, useView } from '../../store/logs';
import { useText } from '../../ui/i18n/text';

/** "Round 2: Ana". A slot that this device knows nothing of is one of the GM's hidden sheets. */
export function WhoseTurn({ table }: { table: string }) {
  const t = useText();
  const combat = useView(table)?.table?.combat;
  const name = useLogs(
    ({ views }) =>
      combat && sheetsIn(views.values(), table).find(({ sheet }) => sheet?.slot === combat.slot)?.sheet?.name,
  );
  return combat && t('theirTurn', { round: combat.round, name: name ?? t('gmTurn') });
}

import { canAct, nextTurn } from '../../log/combat';
import type { SheetView } from '../../log/view';
import { act, perform } from '../../store/gestures';
import { useView } from '../../store/logs';
import { useText } from '../../ui/i18n/text';
import { accepted } from '../../ui/overlays';

export function TurnButton({ view }: { view: SheetView }) {
  const t = useText();
  const combat = useView(view.home)?.table?.combat;
  const { slot } = view.sheet;
  if (combat?.order.some((place) => place.slot === slot)) {
    const end = () => accepted(perform((gesture) => nextTurn(gesture, view.home))?.refused);
    const mine = combat.slot === slot;
    return (
      <button className={mine ? 'primary' : undefined} disabled={!mine} data-once onClick={end}>
        {t('endMyTurn')}
      </button>
    );
  }
  return (
    canAct(view) && (
      <button data-once onClick={() => accepted(act(view.log, { type: 'turn', phase: 'whole' }))}>
        {t('myTurn')}
      </button>
    )
  );
}

import { useEffect } from 'react';
import type { SheetView } from '../../log/view';
import { useText } from '../../ui/i18n/text';
import { TurnButton } from '../combat/TurnButton';
import { useTurns } from '../combat/use-turns';
import { WhoseTurn } from '../combat/WhoseTurn';
import styles from './turn.module.css';

const BUZZ = [120, 60, 120];

/** Whose turn it is. It is as tall for any turn as for the reader's, so that nothing moves when that comes. */
export function TurnBanner({ view, locked }: { view: SheetView; locked: boolean }) {
  const t = useText();
  const turns = useTurns(view.home);
  const slot = locked ? '' : view.sheet.slot;
  const when = turns?.now?.slot === slot ? 'now' : turns?.next?.slot === slot ? 'next' : 'later';
  const delays = turns?.combat.delayed.includes(slot);
  const round = turns?.combat.round;
  useEffect(() => {
    // A browser refuses to vibrate before the first touch, and some never can.
    if (when === 'now' && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  }, [when, round]);
  return (
    <div className={styles.banner} data-when={when}>
      <p role="status">
        {when !== 'later' && <b>{t(when === 'now' ? 'yourTurn' : 'youAreNext')} </b>}
        <span>
          <WhoseTurn table={view.home} />
        </span>
      </p>
      {(when === 'now' || delays) && <TurnButton view={view} />}
    </div>
  );
}

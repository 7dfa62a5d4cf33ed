import { useEffect } from 'react';
import type { SheetView } from '../../log/view';
import { useView } from '../../store/logs';
import { useText } from '../../ui/i18n/text';
import { TurnButton } from '../combat/TurnButton';
import { WhoseTurn } from '../combat/WhoseTurn';
import styles from './turn.module.css';

const BUZZ = [120, 60, 120];

/** Whose turn it is. It is as tall for any turn as for the reader's, so that nothing moves when that comes. */
export function TurnBanner({ view, locked }: { view: SheetView; locked: boolean }) {
  const t = useText();
  const combat = useView(view.home)?.table?.combat;
  const { slot } = view.sheet;
  const order = combat?.order ?? [];
  const next = order[(order.findIndex((place) => place.slot === combat?.slot) + 1) % order.length];
  const when = locked ? 'later' : combat?.slot === slot ? 'now' : next?.slot === slot ? 'next' : 'later';
  useEffect(() => {
    // A browser refuses to vibrate before the first touch, and some never can.
    if (when === 'now' && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ);
  }, [when, combat?.round]);
  return (
    <section className={`${styles.banner} screenOnly`} data-when={when} aria-label={t('theTurn')}>
      <p role="status">
        {when !== 'later' && <b>{t(when === 'now' ? 'yourTurn' : 'youAreNext')} </b>}
        <WhoseTurn table={view.home} />
      </p>
      {when === 'now' && <TurnButton view={view} />}
    </section>
  );
}

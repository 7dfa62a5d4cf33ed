import { memo } from 'react';
import type { Stat, Track } from '../../engine/layout';
import { dialog } from '../../ui/dialogs';
import { formatNumber } from '../../ui/i18n/numbers';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';
import { Stats } from '../../ui/tracks/Stats';
import { leftOf } from '../../ui/tracks/TrackView';
import styles from './body.module.css';

interface Props {
  log: string;
  main?: Track;
  stats: readonly Stat[];
  locked: boolean;
}

/** What is left of the main track, beside the framed figures. Tapping the number sets any number by hand. */
export const Headline = memo(
  function Headline({ log, main, stats, locked }: Props) {
    const t = useText();
    const left = main && leftOf(main);
    return (
      <div className={styles.headline}>
        {left && (
          <button disabled={locked} onClick={() => show(dialog('editing/byHand', { log }))}>
            <span className="unseen">{t('setByHand')}: </span>
            <b>{formatNumber(t.language, left.value)}</b>{' '}
            <span>
              {t('leftOf', { max: left.max })} <small>{t.note(main.hint ?? main.label)}</small>
            </span>
          </button>
        )}
        <Stats stats={stats} />
      </div>
    );
  },
  (a, b) => JSON.stringify(a) === JSON.stringify(b),
);

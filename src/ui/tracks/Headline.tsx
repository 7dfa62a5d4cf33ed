import { memo } from 'react';
import type { Stat, Track } from '../../engine/layout';
import { formatNumber } from '../i18n/numbers';
import { useText } from '../i18n/text';
import { Stats } from './Stats';
import { leftOf } from './TrackView';
import styles from './layout.module.css';
import type { Touch } from './touch';

interface Props {
  main?: Track;
  stats: readonly Stat[];
  onTouch?(touch: Touch): void;
}

/** What is left of the main track, beside the framed figures. Tapping the number sets any number by hand. */
export const Headline = memo(
  function Headline({ main, stats, onTouch }: Props) {
    const t = useText();
    const left = main && leftOf(main);
    return (
      <div className={styles.headline}>
        {left && (
          <button disabled={!onTouch} onClick={() => onTouch?.({ type: 'byHand' })}>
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
  (a, b) => a.onTouch === b.onTouch && JSON.stringify(a) === JSON.stringify(b),
);

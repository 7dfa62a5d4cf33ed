import type { ReactNode } from 'react';
import type { Layout } from '../../engine/layout';
import { Icon } from '../controls/Icon';
import { useText } from '../i18n/text';
import { Headline } from './Headline';
import styles from './layout.module.css';
import { counterpart, type Touch } from './touch';
import { TrackView } from './TrackView';

interface Props {
  layout: Layout;
  /** The layout after the hit that is being typed. */
  next?: Layout;
  /** Without it the sheet can only be read. */
  onTouch?(touch: Touch): void;
  /** The body location that the next hit strikes, where each has a pool. */
  segment?: string;
  onSegment?(segment: string | undefined): void;
  /** What comes before the tracks, and after them. */
  first?: ReactNode;
  children?: ReactNode;
}

/** Draws a layout. It knows no store, so it can also show a sheet that is stored nowhere. */
export function LayoutView({ layout, next, onTouch, segment, onSegment, first, children }: Props) {
  const t = useText();
  const { stats, tracks, lines = [] } = layout;
  const main = tracks.find(({ place }) => place === 'main');
  return (
    <div className={styles.body}>
      {(main ?? stats[0]) && <Headline {...{ main, stats, onTouch }} />}
      {first}
      {tracks.map((track, n) => {
        const drawn = (
          <TrackView
            key={n}
            track={track}
            next={counterpart(track, tracks, next?.tracks)}
            onTouch={onTouch}
          />
        );
        const own = track.kind === 'pool' && onTouch && track.segment;
        if (!own || !onSegment) return drawn;
        return (
          <div key={n} className={styles.located}>
            {drawn}
            <button
              className="screenOnly"
              aria-label={t('aimAt', { name: t.note(track.label) })}
              aria-pressed={own === segment}
              onClick={() => onSegment(own === segment ? undefined : own)}
            >
              <Icon name="aim" />
            </button>
          </div>
        );
      })}
      {lines.length > 0 && <small>{lines.map(t.note).join(' · ')}</small>}
      {children}
    </div>
  );
}

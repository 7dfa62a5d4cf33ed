import { useCallback } from 'react';
import type { Layout } from '../../engine/layout';
import { layoutOf } from '../../engine/summary';
import type { SheetView } from '../../log/view';
import { useText } from '../../ui/i18n/text';
import type { Touch } from '../../ui/tracks/touch';
import { TrackView } from '../../ui/tracks/TrackView';
import { useSheetAfterHit } from '../keypad/after-hit';
import styles from './body.module.css';
import { touch } from './touching';

export interface Aiming {
  view: SheetView;
  locked: boolean;
  /** The segment that the next hit strikes. */
  segment?: string;
  onSegment(segment: string | undefined): void;
}

/** A sheet's tracks, with the hit on the keypad previewed on them. */
export function Tracks({ view, layout, locked, segment, onSegment }: Aiming & { layout: Layout }) {
  const t = useText();
  const { log } = view;
  const after = useSheetAfterHit(view, segment);
  const next = after && layoutOf(after).tracks;
  const onTouch = useCallback((touched: Touch) => touch(log, touched), [log]);
  return layout.tracks.map((track, n) => {
    const drawn = <TrackView key={n} track={track} next={next?.[n]} onTouch={locked ? undefined : onTouch} />;
    const own = track.kind === 'pool' && !locked && track.segment;
    if (!own) return drawn;
    return (
      <div key={n} className={styles.located}>
        {drawn}
        <button
          className="screenOnly"
          aria-label={t('aimAt', { name: t.note(track.label) })}
          aria-pressed={own === segment}
          onClick={() => onSegment(own === segment ? undefined : own)}
        >
          ⌖
        </button>
      </div>
    );
  });
}

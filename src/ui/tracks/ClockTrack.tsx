import type { Clock } from '../../engine/layout';
import { RowTrack } from './RowTrack';
import type { TrackProps } from './touch';
import styles from './written.module.css';

export function ClockFace({ track: { value, length }, size }: { track: Clock; size: number }) {
  const point = (n: number) =>
    `${Math.sin((2 * Math.PI * n) / length)} ${-Math.cos((2 * Math.PI * n) / length)}`;
  return (
    <svg className={styles.clock} width={size} height={size} viewBox="-1.1 -1.1 2.2 2.2" aria-hidden>
      <circle r="1" />
      <circle r=".5" pathLength={length} strokeDasharray={`${value} ${length}`} transform="rotate(-90)" />
      <path d={Array.from({ length }, (_, n) => `M0 0L${point(n)}`).join('')} />
    </svg>
  );
}

/** A clock's segments are too small for a finger, so the boxes beside it set it. */
export function ClockTrack({ track, next, onTouch }: TrackProps<Clock>) {
  return (
    <div className={styles.withClock}>
      <ClockFace track={track} size={56} />
      <RowTrack track={{ ...track, kind: 'row' }} next={next && { ...next, kind: 'row' }} onTouch={onTouch} />
    </div>
  );
}

import type { Track } from '../../engine/layout';
import { useText, type Text } from '../i18n/text';
import { Cells } from './Cells';
import { ClockFace } from './ClockTrack';
import { isBar, poolRuns, rowRuns, secondRuns } from './runs';
import styles from './written.module.css';

interface Props {
  track: Track;
  /** The same track after the hit that is being typed. */
  next?: Track;
  /** The height of a bar, in pixels. */
  height?: number;
  /** The side of a box, in pixels. Boxes shrink to fit. */
  box?: number;
}

function describe(t: Text, track: Track): string {
  const list = (names: string[]) => names.join(', ') || '—';
  if (track.kind === 'switches')
    return list(track.boxes.flatMap(({ on, label }) => (on ? t.note(label) : [])));
  if (track.kind === 'slots') return list(track.slots.flatMap(({ mark }) => mark?.text ?? []));
  if (track.kind !== 'pool') return String(track.value);
  const second = track.second?.value ? [t.note(track.second.caption)] : [];
  return list([`${track.value} ${t('leftOf', { max: track.max })}`, ...second]);
}

function Drawing({ track, next, height = 16, box = 32 }: Props) {
  const after = next && 'value' in next ? next.value : undefined;
  if (track.kind === 'clock') return <ClockFace track={track} size={box} />;
  if (track.kind === 'pool') {
    const { max, second } = track;
    const coming = next?.kind === 'pool' ? next.second?.value : undefined;
    const runs =
      second && (second.value || coming) ? secondRuns(track, second.value, coming).slice(0, -1) : [];
    return (
      <>
        <Cells length={max} width={200} height={height} runs={poolRuns(track.value, max, after)} />
        {runs.length > 0 && <Cells length={max} width={200} height={height / 2} runs={runs} />}
      </>
    );
  }
  if (track.kind === 'row' && (isBar(track) || track.length > 7)) {
    const [runs, marks] = [
      rowRuns(track, track.value, after),
      track.limit && isBar(track) ? [track.limit] : [],
    ];
    return <Cells length={track.length} width={200} height={height} runs={runs} marks={marks} />;
  }
  const runs =
    track.kind === 'row'
      ? rowRuns(track, track.value, after)
      : (track.kind === 'slots' ? track.slots.map(({ mark }) => mark) : track.boxes.map(({ on }) => on)).map(
          (on, n) => [on ? 'lost' : 'empty', n + 1] as const,
        );
  const length = track.kind === 'row' ? track.length : runs.length;
  const width = length * ((box * 7) / 6);
  return (
    <span className={styles.squares} style={{ maxWidth: width }}>
      <Cells {...{ length, width, runs }} height={box} />
    </span>
  );
}

/** A track as a card shows it: one picture, with nothing to touch. */
export function CompactTrack(props: Props) {
  const t = useText();
  const name = `${t.note(props.track.label)}: ${describe(t, props.track)}`;
  return (
    <span role="img" aria-label={name} style={{ display: 'grid', gap: 3 }}>
      <Drawing {...props} />
    </span>
  );
}

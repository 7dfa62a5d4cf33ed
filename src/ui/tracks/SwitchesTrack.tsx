import type { Switches } from '../../engine/layout';
import { useText } from '../i18n/text';
import styles from './boxes.module.css';
import { Tick } from './Tick';
import type { TrackProps } from './touch';

export function SwitchesTrack({ track, next, onTouch }: TrackProps<Switches>) {
  const t = useText();
  return (
    <div className={`${track.ladder ? styles.ladder : styles.inline} ${styles.lost}`}>
      {track.boxes.map(({ key, label, on, hint }) => (
        <Tick
          key={key}
          name={t.note(label)}
          on={on}
          coming={next?.boxes.some((box) => box.key === key && box.on)}
          onChange={onTouch && ((on) => onTouch({ type: 'switch', key, on }))}
        >
          {t.note(label)} {hint}
        </Tick>
      ))}
    </div>
  );
}

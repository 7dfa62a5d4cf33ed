import type { Slots } from '../../engine/layout';
import { useText } from '../i18n/text';
import type { TrackProps } from './touch';
import styles from './written.module.css';

export function SlotsTrack({ track, onTouch }: TrackProps<Slots>) {
  const t = useText();
  return track.slots.map((slot, n) => (
    <button
      key={n}
      className={styles.slot}
      data-tone={slot.mark && 'grave'}
      disabled={!onTouch}
      onClick={() => onTouch?.({ type: 'button', button: slot, mark: slot.mark?.id })}
    >
      <b>{t.note(slot.label)}</b> <i>{slot.mark?.text}</i> <small>{t.note(slot.hint)}</small>
    </button>
  ));
}

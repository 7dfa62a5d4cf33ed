import { gameOf } from '../../engine/games';
import { holds } from '../../engine/states';
import { summaryOf } from '../../engine/summary';
import type { SheetView } from '../../log/view';
import { act } from '../../store/gestures';
import { useText } from '../../ui/i18n/text';
import { accepted } from '../../ui/overlays';
import styles from './sheet.module.css';

/** The track's boxes, large, and under them every other state that can be ticked by hand. */
export function Boxes({ view: { log, sheet } }: { view: SheetView }) {
  const t = useText();
  const game = gameOf(sheet);
  const { boxes } = summaryOf(sheet);
  const box = (key: string) => (
    <label key={key}>
      <input
        type="checkbox"
        data-once
        aria-label={t(`state.${key}`)}
        checked={holds(game, sheet, key)}
        onChange={({ target }) => accepted(act(log, { type: 'switch', key, on: target.checked }))}
      />
      <span>
        {t(`state.${key}`)} {game.layout?.(sheet).boxHints?.[key] ?? (sheet.count[key] || '')}
      </span>
    </label>
  );
  return (
    <>
      {boxes.length > 0 && <div className={`card ${styles.boxes}`}>{boxes.map(box)}</div>}
      <div className={styles.switches}>
        {game
          .switches(sheet)
          .filter((key) => !boxes.includes(key))
          .map(box)}
      </div>
    </>
  );
}

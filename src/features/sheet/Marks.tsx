import { gameOf } from '../../engine/games';
import { nameOfMark } from '../../engine/summary';
import type { SheetView } from '../../log/view';
import { act } from '../../store/gestures';
import { Icon } from '../../ui/controls/Icon';
import { dialog } from '../../ui/dialogs';
import { signed } from '../../ui/i18n/numbers';
import { useText } from '../../ui/i18n/text';
import { accepted, show } from '../../ui/overlays';
import styles from './sheet.module.css';

/** Aftermaths, described wounds and conditions. */
export function Marks({ view: { log, sheet } }: { view: SheetView }) {
  const t = useText();
  return sheet.marks.map((mark) => {
    const name = t.note(nameOfMark(mark));
    const button = gameOf(sheet).layout?.(sheet).markActions?.[mark.id];
    const details = [
      mark.severity && t(`severity.${mark.severity}`),
      mark.penalty && signed(mark.penalty),
      mark.turns && t('turnsLeft', { n: mark.turns }),
    ];
    return (
      <div key={mark.id} className={`card row ${styles.mark}`}>
        <p className="grow">
          {name} <small>{details.filter(Boolean).join(' · ')}</small>
        </p>
        {button && (
          <button
            className="screenOnly"
            data-once
            onClick={() => accepted(act(log, { type: 'game', name: button.name, values: button.values }))}
          >
            {t.note(button.label)}
          </button>
        )}
        <button
          className="quiet screenOnly"
          aria-label={t('editMark', { name })}
          onClick={() => show(dialog('editing/mark', { log, mark }))}
        >
          <Icon name="edit" size={18} />
        </button>
      </div>
    );
  });
}

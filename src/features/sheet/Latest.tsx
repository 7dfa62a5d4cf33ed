import { useId } from 'react';
import type { SheetView } from '../../log/view';
import { Explanation } from '../../ui/controls/Explanation';
import { useText } from '../../ui/i18n/text';
import { undoLine } from '../undo/undoing';
import { GameActions } from './GameActions';
import styles from './sheet.module.css';

/** The last change and why, what can be done about it, and the quick Undo. */
export function Latest({ view }: { view: SheetView }) {
  const t = useText();
  const id = useId();
  const { log, latest } = view;
  // Undoing a creation would delete the sheet, which one stray tap must not do.
  const mine = view.mine?.action === 'create' ? undefined : view.mine;
  const what = t.note(mine?.notes[0]);
  return (
    <div className={`card screenOnly ${styles.latest}`}>
      <div className="row">
        <div className="grow" role="status">
          <Explanation notes={latest?.notes ?? []} />
        </div>
        {mine && (
          <button data-once aria-describedby={id} onClick={() => undoLine(log, mine, what)}>
            {t('undo')}
          </button>
        )}
      </div>
      {mine && (
        <small id={id} hidden={mine.id === latest?.id}>
          {t('undoes', { what })}
        </small>
      )}
      <GameActions view={view} place="now" />
    </div>
  );
}

import { gameOf } from '../../engine/games';
import { canResume } from '../../engine/rest';
import type { SheetView } from '../../log/view';
import { act } from '../../store/gestures';
import { Notice } from '../../ui/controls/Notice';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { accepted, show } from '../../ui/overlays';
import { TurnButton } from '../combat/TurnButton';
import styles from './sheet.module.css';

export function Tools({ view, locked }: { view: SheetView; locked: boolean }) {
  const t = useText();
  const { log, sheet } = view;
  return (
    <>
      {sheet.rest.left > 0 && !locked && (
        <Notice tone="plain" text={t('resting', { left: sheet.rest.left })}>
          {canResume(sheet) && (
            <button onClick={() => accepted(act(log, { type: 'resume' }))}>{t('goOn')}</button>
          )}
          <button onClick={() => accepted(act(log, { type: 'stopRest' }))}>{t('stopResting')}</button>
        </Notice>
      )}
      <div className={`even screenOnly ${styles.tools}`}>
        {!locked && <TurnButton view={view} />}
        {!locked && gameOf(sheet).rest && (
          <button onClick={() => show(dialog('rest/rest', { logs: [log] }))}>{t('rest')}</button>
        )}
        {!locked && <button onClick={() => show(dialog('armour/worn', { log }))}>{t('armour')}</button>}
        <button onClick={() => show(dialog('history/history', { log }))}>{t('history')}</button>
      </div>
    </>
  );
}

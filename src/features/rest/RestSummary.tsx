import { fullName } from '../../engine/sheet';
import { hasSheet, type SheetView } from '../../log/view';
import { useLogs } from '../../store/logs';
import { Dialog, useClose } from '../../ui/controls/Dialog';
import { useText } from '../../ui/i18n/text';
import { RollQueue } from '../keypad/RollQueue';
import { changes } from './changes';

/** Asks for the rolls that the rest owes, then says who recovered what. */
export function RestSummary({ before }: { before: readonly SheetView[] }) {
  const t = useText();
  const close = useClose();
  const views = useLogs((logs) => logs.views);
  const now = before.map(({ log }) => views.get(log)).filter(hasSheet);
  const owing = now.some(({ sheet }) => sheet.owed.length);
  return (
    <Dialog title={t(owing ? 'restTitle' : 'restSummary')}>
      {owing ? (
        <RollQueue views={now} />
      ) : (
        <>
          {before.map(({ log, sheet }) => (
            <div key={log}>
              <h3>{fullName(sheet)}</h3>
              <p>{changes(sheet, views.get(log)?.sheet ?? sheet, t).join(' · ') || t('noChange')}</p>
            </div>
          ))}
          <button className="primary" data-once onClick={close}>
            {t('done')}
          </button>
        </>
      )}
    </Dialog>
  );
}

import { fullName } from '../../engine/sheet';
import { isGm } from '../../log/table';
import { act } from '../../store/gestures';
import { useLogs } from '../../store/logs';
import { setTableDeleted } from '../../store/tables';
import { Dialog } from '../../ui/controls/Dialog';
import { useText } from '../../ui/i18n/text';

/** Deleted sheets and tables. Nothing is ever erased, so any of them can come back. */
export function DeletedDialog({ table: only }: { table?: string }) {
  const t = useText();
  const { views, device } = useLogs();
  const deletedOrRestored = [...views.values()].filter(({ sheet, table, home }) => {
    const owner = views.get(home)?.table;
    return (sheet ?? table)?.deleted && (!only || home === only) && (!owner || isGm(owner, device));
  });
  return (
    <Dialog title={t('bin')}>
      {!deletedOrRestored.length && <p>{t('binEmpty')}</p>}
      {deletedOrRestored.map(({ log, home, sheet, table }) => {
        const name = sheet ? fullName(sheet) : table?.name;
        return (
          <div key={log} className="row" role="group" aria-label={name}>
            <p className="grow">
              {name} <small>{sheet ? views.get(home)?.table?.name : t('aTable')}</small>
            </p>
            <button
              data-once
              onClick={() => (sheet ? act(log, { type: 'restore' }) : setTableDeleted(log, false))}
            >
              {t('restore')}
            </button>
          </div>
        );
      })}
    </Dialog>
  );
}

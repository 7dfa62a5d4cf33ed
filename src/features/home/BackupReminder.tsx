import { needsBackup } from '../../store/backup-reminder';
import { useDurability } from '../../store/durability';
import { useLogs } from '../../store/logs';
import { Notice } from '../../ui/controls/Notice';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';

/** Says, without nagging, when the data could be lost. */
export function BackupReminder() {
  const t = useText();
  const refused = useDurability() === 'refused';
  const due = useLogs((logs) => needsBackup(logs, Date.now()));
  return (
    <>
      {due && (
        <Notice tone="plain" text={t('noOtherCopy')}>
          <button onClick={() => show(dialog('import-export/backup', {}))}>{t('backUpNow')}</button>
        </Notice>
      )}
      {refused && <Notice text={t('notPersistent')} />}
    </>
  );
}

import { useMemo } from 'react';
import { needsBackup } from '../../store/backup-reminder';
import { useBackupDue } from '../../store/durability';
import { useLogs } from '../../store/logs';
import { prefer, usePreferences } from '../../store/preferences';
import { Notice } from '../../ui/controls/Notice';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';

const SNOOZE_MS = 3 * 86_400_000;

/** The reminder to back up, for someone who always reopens on a sheet or a board and never sees Home. */
export function Reminder() {
  const t = useText();
  const snoozed = usePreferences(({ remindAfter }) => remindAfter > Date.now());
  // Only making a backup ends the need, so no tap has to look at every sheet again.
  const local = useLogs((logs) => logs.local);
  const due = useMemo(() => needsBackup({ ...useLogs.getState(), local }, Date.now()), [local]);
  if (snoozed || !due) return null;
  function snooze() {
    prefer({ remindAfter: Date.now() + SNOOZE_MS });
    useBackupDue.setState(false, true);
  }
  return (
    <Notice tone="plain" text={t('noOtherCopy')}>
      <button onClick={() => show(dialog('import-export/backup', {}))}>{t('backUpNow')}</button>
      <button onClick={snooze}>{t('remindLater')}</button>
    </Notice>
  );
}

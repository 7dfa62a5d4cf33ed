import { useEffect, useState } from 'react';
import { contentsOf, type Contents } from '../../store/import-export/backup-contents';
import type { Backup } from '../../store/import-export/importing';
import { restore } from '../../store/import-export/restoring';
import { Notice, Problem } from '../../ui/controls/Notice';
import { dateOf } from '../../ui/i18n/dates';
import { useText } from '../../ui/i18n/text';
import { BackupContents } from './BackupContents';

export function BackupPreview({ backup, onDone }: { backup: Backup; onDone(): void }) {
  const t = useText();
  const [contents, setContents] = useState<Contents>();
  const [progress, setProgress] = useState<number | undefined>(0);
  const [failed, setFailed] = useState(false);
  const [wanted, setWanted] = useState<readonly string[]>([]);
  useEffect(() => {
    contentsOf(backup, setProgress)
      .then(setContents, () => setFailed(true))
      .finally(() => setProgress(undefined));
  }, [backup]);

  function confirm(contents: Contents) {
    setProgress(0);
    restore(backup, contents, { wanted, keepIn: t('mySheets') }, setProgress)
      .then(
        () => onDone(),
        () => setFailed(true),
      )
      .finally(() => setProgress(undefined));
  }
  return (
    <div className="card stack">
      <h2>{t('backupOf', { when: dateOf(t.language, backup.made) })}</h2>
      {contents && (
        <>
          <BackupContents contents={contents} wanted={wanted} onChange={setWanted} />
          <p role="status">{contents.fresh ? t('freshEntries', { n: contents.fresh }) : t('nothingNew')}</p>
          {contents.damaged > 0 && <Notice text={t('damagedEntries', { n: contents.damaged })} />}
        </>
      )}
      {backup.invitations.length > 0 && <Notice tone="plain" text={t('hasKeys')} />}
      <Problem text={failed ? t('unreadable') : ''} />
      {progress !== undefined ? (
        <progress aria-label={t('working')} value={progress} />
      ) : (
        contents && (
          <button className="primary" data-once onClick={() => confirm(contents)}>
            {t('confirm')}
          </button>
        )
      )}
    </div>
  );
}

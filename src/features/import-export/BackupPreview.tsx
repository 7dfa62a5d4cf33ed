import { useEffect, useState } from 'react';
import { fullName } from '../../engine/sheet';
import type { View } from '../../log/view';
import type { Backup } from '../../store/import-export/importing';
import { contentsOf, restore, type Contents } from '../../store/import-export/restoring';
import { Check } from '../../ui/controls/Fields';
import { Notice, Problem } from '../../ui/controls/Notice';
import { dateOf } from '../../ui/i18n/dates';
import { useText } from '../../ui/i18n/text';

const nameOf = ({ sheet, table }: View) => (sheet ? fullName(sheet) : (table?.name ?? ''));

export function BackupPreview({ backup, onDone }: { backup: Backup; onDone(): void }) {
  const t = useText();
  const [contents, setContents] = useState<Contents>();
  const [progress, setProgress] = useState<number | undefined>(0);
  const [failed, setFailed] = useState(false);
  const [revived, setRevived] = useState<readonly string[]>([]);
  useEffect(() => {
    contentsOf(backup, setProgress)
      .then(setContents, () => setFailed(true))
      .finally(() => setProgress(undefined));
  }, [backup]);

  function confirm() {
    setProgress(0);
    restore(backup, revived, t('mySheets'), setProgress)
      .then(
        () => onDone(),
        () => setFailed(true),
      )
      .finally(() => setProgress(undefined));
  }
  const views = contents?.logs.map(({ view }) => view) ?? [];
  const sheetsOf = (table: string) =>
    views.filter(({ home, sheet }) => home === table && sheet && !sheet.deleted).map(nameOf);
  const designs = views.find(({ catalogue }) => catalogue)?.catalogue?.designs.length;
  return (
    <div className="card stack">
      <h2>{t('backupOf', { when: dateOf(t.language, backup.made) })}</h2>
      {views.map(
        (view) =>
          view.table && (
            <p key={view.log}>
              <b>{view.table.name}</b> <small>{sheetsOf(view.log).join(', ')}</small>
            </p>
          ),
      )}
      {designs ? <p>{t('catalogueCount', { n: designs })}</p> : null}
      {contents && (
        <p role="status">{contents.fresh ? t('freshEntries', { n: contents.fresh }) : t('nothingNew')}</p>
      )}
      {backup.quarantine.length > 0 && <Notice text={t('damagedEntries', { n: backup.quarantine.length })} />}
      {backup.invitations.length > 0 && <Notice tone="plain" text={t('hasKeys')} />}
      {contents?.logs.map(
        ({ view, deletedSince }) =>
          deletedSince && (
            <Check
              key={view.log}
              label={t('revive', { name: nameOf(view) })}
              checked={revived.includes(view.log)}
              onChange={(on) =>
                setRevived(on ? [...revived, view.log] : revived.filter((log) => log !== view.log))
              }
            />
          ),
      )}
      <Problem text={failed ? t('unreadable') : ''} />
      {progress !== undefined ? (
        <progress aria-label={t('working')} value={progress} />
      ) : (
        contents && (
          <button className="primary" data-once onClick={confirm}>
            {t('confirm')}
          </button>
        )
      )}
    </div>
  );
}

import { useLink, type Link } from '../../store/links';
import { useLogs } from '../../store/logs';
import { useSaving } from '../../store/saving';
import { Notice } from '../../ui/controls/Notice';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';

function stateOf({ relay, viaDirect }: Link) {
  if (relay === 'live' || viaDirect.length) return 'live';
  return relay === 'connecting' ? relay : 'offline';
}

/** Whether what the screen shows is on the disk and, at a shared table, on the other devices. */
export function Status({ table }: { table: string }) {
  const t = useText();
  const saving = useSaving(({ unsaved, fault }) => (fault ? 'unsaved' : unsaved ? 'saving' : 'saved'));
  const link = useLink(table);
  return (
    <span className="screenOnly">
      {' · '}
      <small data-tone={saving === 'unsaved' ? 'grave' : 'plain'}>{t(saving)}</small>
      {link && ' · '}
      {link && <small data-tone={stateOf(link) === 'live' ? 'good' : 'warn'}>{t(stateOf(link))}</small>}
      {link?.unsent ? ` · ${t('unsent', { n: link.unsent })}` : ''}
    </span>
  );
}

const PASSING = ['none', 'connecting', 'live', 'offline'];

/** Trouble with sharing that waiting will not mend. */
export function LinkTrouble({ table }: { table: string }) {
  const t = useText();
  const link = useLink(table);
  const shared = useLogs(({ views }) => views.get(table)?.table?.gm !== undefined);
  const notices = shared && dialog('seating/notices', { table });
  return (
    <>
      {notices}
      {link && !PASSING.includes(link.relay) && (
        <Notice text={t(link.relay === 'rekeyed' ? 'rekeyed' : 'relayTrouble')}>
          <button onClick={() => show(dialog('sharing/sharing', { table }))}>{t('details')}</button>
        </Notice>
      )}
      {link && link.lost.length > 0 && (
        <Notice text={t('linkLost', { n: link.lost.length })}>
          <button onClick={() => show(dialog('sharing/scan', { table, repairing: true }))}>
            {t('pairAgain')}
          </button>
        </Notice>
      )}
    </>
  );
}

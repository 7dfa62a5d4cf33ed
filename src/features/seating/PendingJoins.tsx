import { useLinks } from '../../store/links';
import { useLogs } from '../../store/logs';
import { invitationOf, pendingJoins, setMembership } from '../../store/sharing/membership';
import { writeInvitation } from '../../sync/invitation';
import { Notice } from '../../ui/controls/Notice';
import { useText } from '../../ui/i18n/text';
import { navigate } from '../shell/navigation';

/** For Home: the tables that have been joined and have not arrived. */
export function PendingJoins() {
  const t = useText();
  const links = useLinks();
  useLogs();
  return pendingJoins().map(({ table, name }) => {
    const invitation = invitationOf(table);
    const why = t(`relay.${links[table]?.relay ?? 'connecting'}`);
    return (
      <Notice key={table} tone="plain" text={`${t('notice.pending', { name })} ${why}`}>
        {invitation && (
          <button onClick={() => navigate(`#/join/${writeInvitation(invitation)}`)}>{t('details')}</button>
        )}
        <button onClick={() => setMembership(table, undefined)}>{t('notice.stopWaiting')}</button>
      </Notice>
    );
  });
}

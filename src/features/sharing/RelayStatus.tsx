import { useLink } from '../../store/links';
import { retryNow } from '../../store/sharing/connections';
import { Notice } from '../../ui/controls/Notice';
import { useText } from '../../ui/i18n/text';

export function RelayStatus({ table }: { table: string }) {
  const t = useText();
  const { relay = 'connecting' } = useLink(table) ?? {};
  if (relay === 'live' || relay === 'connecting' || relay === 'none') {
    return (
      <small role="status" data-tone={relay === 'live' ? 'good' : 'plain'}>
        {t(`relay.${relay}`)}
      </small>
    );
  }
  return (
    <Notice text={t(`relay.${relay}`)}>
      {relay !== 'rekeyed' && <button onClick={retryNow}>{t('tryAgain')}</button>}
    </Notice>
  );
}

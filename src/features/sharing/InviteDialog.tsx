import { useEffect, useState } from 'react';
import { fullName } from '../../engine/sheet';
import { groupsOf, sheetViews } from '../../log/groups';
import { useLogs, viewOf } from '../../store/logs';
import { linkOf, probe, setRelay, share, usualRelay, type Health } from '../../store/sharing/hosting';
import { invitationOf } from '../../store/sharing/membership';
import { CopyButton } from '../../ui/controls/CopyButton';
import { Dialog } from '../../ui/controls/Dialog';
import { Check } from '../../ui/controls/Fields';
import { Labelled } from '../../ui/controls/Labelled';
import { Notice } from '../../ui/controls/Notice';
import { useText } from '../../ui/i18n/text';
import { showInstead } from '../../ui/overlays';
import { PairDialog } from './codes/PairDialog';
import { QrCode } from './codes/QrCode';
import { useRelayField } from './RelayField';
import { RelayStatus } from './RelayStatus';

function useUsualRelay() {
  const [finding] = useState(usualRelay);
  const [found, setFound] = useState('');
  useEffect(() => void finding.then(setFound), [finding]);
  return { finding, found };
}

/** What will be shared, before anything is. */
function Consent({ table }: { table: string }) {
  const t = useText();
  const sheets = sheetViews(
    useLogs(({ views }) => views),
    table,
  );
  const [chosen, setChosen] = useState(() =>
    sheets.filter(({ sheet }) => !sheet.hidden).map(({ log }) => log),
  );
  const { finding, found } = useUsualRelay();
  const relay = useRelayField(found);
  async function withRelay() {
    const address = relay.read(await finding);
    if (address && !invitationOf(table)) share(table, chosen, address, t('mySheets'));
  }
  function withoutInternet() {
    share(table, chosen, '', t('mySheets'));
    showInstead(<PairDialog table={table} />);
  }
  return (
    <>
      <p>{t(viewOf(table)?.table?.gm ? 'sharingAgain' : 'whatIsShared')}</p>
      <fieldset disabled={viewOf(table)?.table?.gm !== undefined}>
        {[...groupsOf(sheets).values()].map((group) => {
          const [{ log, sheet }] = group;
          const logs = group.map((one) => one.log);
          const name = logs.length > 1 ? `${sheet.name} × ${logs.length}` : fullName(sheet);
          const on = chosen.includes(log);
          const remark = !on ? t('hidden') : sheet.notes && !sheet.hidden && t('notesShared');
          const choose = (on: boolean) =>
            setChosen([...chosen.filter((one) => !logs.includes(one)), ...(on ? logs : [])]);
          return (
            <Check key={log} label={remark ? `${name} (${remark})` : name} checked={on} onChange={choose} />
          );
        })}
      </fieldset>
      {relay.field}
      <div className="even">
        <button className="primary" data-once onClick={withRelay}>
          {t('share')}
        </button>
        <button data-once onClick={withoutInternet}>
          {t('pairOffline')}
        </button>
      </div>
    </>
  );
}

function Link({ table, relay }: { table: string; relay: string }) {
  const t = useText();
  const [probed, setProbed] = useState<{ health?: Health }>();
  useEffect(() => void probe(relay).then((health) => setProbed({ health })), [relay]);
  const { link, onlyHere, plain } = (probed && linkOf(table, probed.health)) ?? {};
  if (!link) return <progress aria-label={t('connecting')} />;
  return (
    <>
      <QrCode text={link} label={t('invitationCode')} />
      <small>{t('inviteHint')}</small>
      <Labelled label={t('invitationLink')}>
        {(id) => <input id={id} readOnly value={link} onFocus={({ target }) => target.select()} />}
      </Labelled>
      <CopyButton text={link} />
      {onlyHere ? <Notice text={t('onlyHere')} /> : plain && <Notice tone="plain" text={t('plainHttp')} />}
      <RelayStatus table={table} />
    </>
  );
}

function Shared({ table, relay: current }: { table: string; relay: string }) {
  const t = useText();
  const { found } = useUsualRelay();
  const relay = useRelayField(current || found);
  function change() {
    const address = relay.read();
    if (address) setRelay(table, address);
  }
  return (
    <>
      {current && <Link key={current} table={table} relay={current} />}
      <button
        className={current ? undefined : 'primary'}
        onClick={() => showInstead(<PairDialog table={table} />)}
      >
        {t('pairOffline')}
      </button>
      <details open={!current}>
        <summary>{t('changeRelay')}</summary>
        <div className="stack">
          {relay.field}
          <button onClick={change}>{t('useRelay')}</button>
        </div>
      </details>
    </>
  );
}

export function InviteDialog({ table }: { table: string }) {
  const t = useText();
  const relay = useLogs(() => invitationOf(table)?.relay);
  return (
    <Dialog title={t('inviteTitle')}>
      {relay === undefined ? <Consent table={table} /> : <Shared table={table} relay={relay} />}
    </Dialog>
  );
}

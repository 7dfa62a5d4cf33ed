import {
  DEFAULT_SEGMENTS,
  interceptBonus,
  isPiece,
  loadOf,
  protectionAt,
  woundsAt,
  type Armour,
  type Spot,
} from '../../engine/armour/model';
import type { SheetView } from '../../log/view';
import { useView } from '../../store/logs';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';
import styles from './armour.module.css';

const MOST_PIPS = 6;

interface Choosing {
  segment?: string;
  onSegment(segment: string | undefined): void;
}

/** The body faces the user, so its right arm is on the left. A body of other segments is a list. */
export function Figure({ armour, segment: chosen, onSegment }: Choosing & { armour: Armour }) {
  const t = useText();
  const human = armour.segments.every((segment) => DEFAULT_SEGMENTS.includes(segment));
  return (
    <div className={human ? styles.figure : styles.list} role="group" aria-label={t('arBody')}>
      {armour.segments.map((segment) => {
        const { items, rd, integrity, full } = protectionAt(armour, { segment });
        const wounds = woundsAt(armour, segment);
        const pips = full > MOST_PIPS ? `${integrity}/${full}` : '■'.repeat(integrity).padEnd(full, '□');
        return (
          <button
            key={segment}
            className={styles.segment}
            data-at={human ? segment : undefined}
            data-tone={!items.length ? 'plain' : !integrity ? 'grave' : integrity < full ? 'warn' : 'good'}
            aria-label={t('arSegment', { segment, rd, integrity, full, wounds })}
            aria-pressed={segment === chosen}
            onClick={() => onSegment(segment === chosen ? undefined : segment)}
          >
            {!human && <span>{t.named('segment', segment)}</span>}
            {items.length ? <b>RD {rd}</b> : '—'}
            {items.length > 0 && <small>{integrity ? pips : t('arBroken')}</small>}
            {wounds > 0 && <span className={styles.wounds}>{wounds}</span>}
          </button>
        );
      })}
    </div>
  );
}

export function Body({ view, locked, segment, onSegment }: Choosing & { view: SheetView; locked: boolean }) {
  const t = useText();
  const { armour } = view.sheet;
  const settings = useView(view.home)?.table?.settings ?? {};
  const row = (name: string, spot: Spot, more: string) => {
    const { items, rd, integrity, full } = protectionAt(armour, spot);
    const state = items.length ? `RD ${rd} · ${t('arIntegrity', { integrity, full })}` : t('arBare');
    return (
      <div key={JSON.stringify(spot)} className={`card row ${styles.spot}`}>
        <p className="grow">
          <b>{name}</b> {more && `· ${more}`}
          <br />
          <small>{state}</small>
        </p>
        {!locked && (
          <button
            className="screenOnly"
            onClick={() => show(dialog('armour/mend', { log: view.log, spot, name }))}
          >
            {t('arMend')}
          </button>
        )}
      </div>
    );
  };
  const pieces = (at: string) =>
    protectionAt(armour, { segment: at })
      .items.map(({ name }) => name)
      .join(' + ');
  const held = armour.items.filter((item) => !isPiece(item) && !item.stowed);
  return (
    <>
      <Figure armour={armour} segment={segment} onSegment={onSegment} />
      {segment ? (
        row(t.named('segment', segment), { segment }, pieces(segment))
      ) : (
        <div className={`card row ${styles.spot}`}>
          <small className="grow screenOnly">{t('refused.no-segment')}</small>
          <small>{t('arWeight', { weight: loadOf(armour, settings).weight })}</small>
        </div>
      )}
      {held.map((item) => {
        const bonus = interceptBonus(item, settings);
        return row(item.name, { item: item.id }, bonus === undefined ? '' : t('arIntercept', { bonus }));
      })}
    </>
  );
}

import { useState } from 'react';
import { locationDice, segmentAt } from '../../engine/armour/location';
import {
  interceptBonus,
  isPiece,
  loadOf,
  protectionAt,
  type Item,
  type Spot,
} from '../../engine/armour/model';
import { loadGames } from '../../engine/games';
import type { SheetView } from '../../log/view';
import { act } from '../../store/gestures';
import { useView } from '../../store/logs';
import { die } from '../../store/random';
import { Icon } from '../../ui/controls/Icon';
import { dialog } from '../../ui/dialogs';
import { needTexts } from '../../ui/i18n/catalogs';
import { useText } from '../../ui/i18n/text';
import { accepted, show } from '../../ui/overlays';
import { FIGURE_TEXTS } from '../../ui/figure-texts';
import { wearOf } from '../../ui/tracks/Silhouette';
import type { ArmourAction } from '../../engine/armour/actions';
import { useSheetAfterHit } from '../keypad/after-hit';
import { segmentOn } from '../keypad/hit-entry';
import { ChosenSegment } from './ChosenSegment';
import { Figure, Integrity } from './Figure';
import styles from './figure.module.css';
import { PieceList } from './PieceList';

export { Figure };

interface Props {
  view: SheetView;
  locked: boolean;
  segment?: string;
  onSegment(segment: string | undefined): void;
}

function Body({ view, locked, segment: aimed, onSegment }: Props) {
  const t = useText();
  const { log, home, sheet } = view;
  const { armour } = sheet;
  const segment = segmentOn(sheet, aimed);
  const settings = useView(home)?.table?.settings ?? {};
  const [face, setFace] = useState<number>();
  const next = useSheetAfterHit(view, segment)?.armour;
  // The actions on armour come with the second half of a game.
  const change = (change: ArmourAction) =>
    void loadGames([sheet.system]).then(() => accepted(act(log, { type: 'armour', change })));
  const onIntegrity = locked
    ? undefined
    : (spot: Spot, to: number) => change({ type: 'setIntegrity', spot, to });
  const sides = locationDice(armour);
  function rollLocation() {
    const rolled = die(sides);
    setFace(rolled);
    onSegment(segmentAt(armour, rolled));
  }
  function held(item: Item) {
    const spot = { item: item.id };
    const protection = protectionAt(armour, spot);
    const bonus = interceptBonus(item, settings);
    return (
      <div key={item.id} className={styles.held}>
        <b className={styles.shield} data-wear={wearOf(protection)} data-kind={item.kind} aria-hidden>
          {protection.rd}
        </b>
        <div className={styles.callout}>
          <button
            disabled={locked}
            onClick={() => show(dialog('armour/mend', { log, spot, name: item.name }))}
          >
            <span>
              <b>{item.name}</b> <small>RD {protection.rd}</small>
            </span>
            <small>{bonus === undefined ? t('arMend') : t('arIntercept', { bonus })}</small>
          </button>
          <Integrity {...{ armour, next, spot, onIntegrity }} name={item.name} />
        </div>
      </div>
    );
  }
  const rolled = face !== undefined && segment !== undefined && segmentAt(armour, face) === segment;
  return (
    <div className={styles.body}>
      {!locked && !armour.items.some(isPiece) && (
        <div className="even screenOnly">
          <button className="gold" onClick={() => show(dialog('armour/starter', { log }))}>
            {t('arDress')}
          </button>
          <button onClick={() => show(dialog('armour/piece', { log, segment }))}>{t('arAddPiece')}</button>
        </div>
      )}
      <div className={styles.located}>
        <Figure {...{ armour, next, segment, onSegment, onIntegrity }} />
        {!locked && (
          <button
            className="quiet screenOnly"
            aria-label={t('arRollLocation', { sides })}
            data-once
            onClick={rollLocation}
          >
            <Icon name="dice" />
            {rolled ? <b>{face}</b> : `d${sides}`}
          </button>
        )}
      </div>
      <div className={styles.under}>
        <small role="status">
          {rolled
            ? `${face}: ${t.named('segment', segment)}`
            : t('arWeight', { weight: loadOf(armour, settings).weight })}
        </small>
        {armour.items.filter((item) => !isPiece(item) && !item.stowed).map(held)}
      </div>
      {segment && !locked && <ChosenSegment view={view} segment={segment} onChange={change} />}
      <div className="printOnly">
        <PieceList armour={armour} />
      </div>
    </div>
  );
}

/** Only a sheet with a body loads the figure and its texts. */
export const loadBody = () => needTexts(FIGURE_TEXTS).then(() => Body);

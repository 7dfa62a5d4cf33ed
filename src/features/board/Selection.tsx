import { Maximize2 } from 'lucide-react';
import { useState } from 'react';
import { fullName } from '../../engine/sheet';
import { hasBody } from '../../engine/summary';
import type { Group } from '../../log/groups';
import type { SheetView } from '../../log/view';
import { useCanEdit } from '../../store/roles';
import { Icon } from '../../ui/controls/Icon';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';
import { Figure } from '../armour/Body';
import { Keypad } from '../keypad/Keypad';
import { GameActions } from '../sheet/GameActions';
import { SheetBody } from '../sheet/SheetBody';
import { Boundary } from '../shell/Boundary';
import { navigate, sheetRoute } from '../shell/navigation';
import styles from './board.module.css';

function Chosen({ views, wide }: { views: Group; wide: boolean }) {
  const t = useText();
  const [segment, setSegment] = useState<string>();
  const [first] = views;
  const locked = !useCanEdit(first);
  const armour = views.find(({ sheet }) => hasBody(sheet))?.sheet.armour;
  return (
    <>
      {views.length === 1 && wide ? (
        <div className="scroll stack">
          <div className={styles.line}>
            <h2 className="grow">{fullName(first.sheet)}</h2>
            <button
              className="quiet"
              aria-label={t('openSheet')}
              onClick={() => navigate(sheetRoute(first.log))}
            >
              <Maximize2 size={18} />
            </button>
            <button
              className="quiet"
              aria-label={t('sheetMenu')}
              onClick={() => show(dialog('editing/menu', { log: first.log }))}
            >
              <Icon name="more" />
            </button>
          </div>
          <SheetBody view={first} locked={locked} segment={segment} onSegment={setSegment}>
            <GameActions view={first} place="now" />
          </SheetBody>
        </div>
      ) : wide ? (
        <div
          className={`scroll stack ${styles.several}`}
          tabIndex={0}
          role="group"
          aria-label={t('chosen', { n: views.length })}
        >
          <h2>{t('chosen', { n: views.length })}</h2>
          <small>{views.map(({ sheet }) => fullName(sheet)).join(', ')}</small>
          {armour && <Figure armour={armour} segment={segment} onSegment={setSegment} />}
        </div>
      ) : (
        armour && (
          <div className={styles.segment}>
            <select
              aria-label={t('segmentHit')}
              value={segment ?? ''}
              onChange={({ target }) => setSegment(target.value || undefined)}
            >
              <option value="">{t('segmentHit')}: —</option>
              {armour.segments.map((one) => (
                <option key={one} value={one}>
                  {t.named('segment', one)}
                </option>
              ))}
            </select>
          </div>
        )
      )}
      {!locked && <Keypad views={views} verb="deal" segment={segment} />}
    </>
  );
}

/** The chosen sheets with their keypad: beside the cards on a tablet, under them on a phone. */
export function Selection({ views, wide }: { views: readonly SheetView[]; wide: boolean }) {
  const t = useText();
  const [first, ...rest] = views;
  if (!first && !wide) return null;
  return (
    <section className={styles.side} aria-label={t('selection')}>
      <Boundary watch={first}>
        {first ? (
          <Chosen views={[first, ...rest]} wide={wide} />
        ) : (
          <small className={styles.prompt}>{t('chooseCard')}</small>
        )}
      </Boundary>
    </section>
  );
}

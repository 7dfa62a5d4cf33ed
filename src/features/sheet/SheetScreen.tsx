import { useState } from 'react';
import { findGame } from '../../engine/games';
import { fullName } from '../../engine/sheet';
import { hasSheet, needsUpdate, type SheetView } from '../../log/view';
import { act } from '../../store/gestures';
import { loadGamesOf, useView } from '../../store/logs';
import { useCanEdit } from '../../store/roles';
import { Icon } from '../../ui/controls/Icon';
import { Notice } from '../../ui/controls/Notice';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { useLoading } from '../../ui/on-demand';
import { show } from '../../ui/overlays';
import { WhoseTurn } from '../combat/WhoseTurn';
import { Keypad } from '../keypad/Keypad';
import { Boundary } from '../shell/Boundary';
import { UpdateOffer } from '../shell/Faults';
import { Header, Missing } from '../shell/Header';
import { LinkTrouble, Status } from '../shell/Status';
import { useWakeLock } from '../shell/wake-lock';
import { Warnings } from '../undo/Warnings';
import { Latest } from './Latest';
import styles from './sheet.module.css';
import { SheetBody } from './SheetBody';

function OpenSheet({ view }: { view: SheetView }) {
  const t = useText();
  const [segment, setSegment] = useState<string>();
  const locked = !useCanEdit(view);
  const { log, home, sheet } = view;
  const fighting = useView(home)?.table?.combat !== undefined;
  useWakeLock();
  if (sheet.deleted)
    return (
      <Missing name={fullName(sheet)} restore={locked ? undefined : () => act(log, { type: 'restore' })} />
    );
  const under = (
    <>
      {fighting ? <WhoseTurn table={home} /> : t(`system.${sheet.system}`)}
      <Status table={home} />
    </>
  );
  return (
    <>
      <Header title={fullName(sheet)} under={under}>
        <button
          className="quiet screenOnly"
          aria-label={t('more')}
          onClick={() => show(dialog('editing/menu', { log }))}
        >
          <Icon name="more" />
        </button>
      </Header>
      <main className={styles.play}>
        <div className="scroll stack">
          <LinkTrouble table={home} />
          <Warnings view={view} />
          <Boundary watch={view}>
            <SheetBody view={view} locked={locked} segment={segment} onSegment={setSegment}>
              <Latest view={view} />
            </SheetBody>
          </Boundary>
          {locked && <Notice tone="plain" text={t('readOnly')} />}
          <UpdateOffer />
        </div>
        {!locked && (
          <Boundary watch={view}>
            <Keypad views={[view]} verb="take" segment={segment} />
          </Boundary>
        )}
      </main>
    </>
  );
}

export function SheetScreen({ log }: { log: string }) {
  const view = useView(log);
  const waiting = hasSheet(view) && !findGame(view.sheet.system);
  useLoading(!waiting, () => loadGamesOf([view]));
  if (waiting) return null;
  if (hasSheet(view)) return <OpenSheet view={view} />;
  return view && needsUpdate(view) ? <Missing reason="updateToSee" /> : <Missing />;
}

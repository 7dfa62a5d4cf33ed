import { useCallback, useState, useSyncExternalStore } from 'react';
import { groupsOf, sheetViews } from '../../log/groups';
import { isGm, type Table } from '../../log/table';
import { needsUpdate, type View } from '../../log/view';
import { useLogs, useView } from '../../store/logs';
import { setTableDeleted } from '../../store/tables';
import { Notice } from '../../ui/controls/Notice';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';
import { WhoseTurn } from '../combat/WhoseTurn';
import { Boundary } from '../shell/Boundary';
import { UpdateOffer } from '../shell/Faults';
import { Header, Missing } from '../shell/Header';
import { navigate, sheetRoute } from '../shell/navigation';
import { LinkTrouble, Status } from '../shell/Status';
import { useWakeLock } from '../shell/wake-lock';
import { Warnings } from '../undo/Warnings';
import styles from './board.module.css';
import { BoardTools } from './BoardTools';
import { Card } from './Card';
import { LastChange } from './LastChange';
import { Selection } from './Selection';
import { UnreadableCard } from './UnreadableCard';

const WIDE = matchMedia('(min-width: 760px), (min-width: 560px) and (max-height: 480px)');

function watchWidth(changed: () => void) {
  WIDE.addEventListener('change', changed);
  return () => WIDE.removeEventListener('change', changed);
}

/** A tap replaces the selection, or on a phone opens the sheet. Choosing several is a mode of its own. */
function useChoice(wide: boolean, canChoose: boolean) {
  const [chosen, setChosen] = useState<readonly string[]>([]);
  const [several, setSeveral] = useState(false);
  const onTap = useCallback(
    (logs: string[]) => {
      if (several) {
        setChosen((old) =>
          logs.every((log) => old.includes(log))
            ? old.filter((log) => !logs.includes(log))
            : [...new Set([...old, ...logs])],
        );
      } else if (logs[0] && (!canChoose ? !wide || logs.length > 1 : !wide && logs.length === 1))
        navigate(sheetRoute(logs[0]));
      else setChosen((old) => (!wide && old.join() === logs.join() ? [] : logs));
    },
    [several, wide, canChoose],
  );
  function toggle() {
    setSeveral(!several);
    setChosen([]);
  }
  return { chosen, several, onTap, toggle };
}

function Board({ view, table }: { view: View; table: Table }) {
  const t = useText();
  const { views, device } = useLogs();
  const wide = useSyncExternalStore(watchWidth, () => WIDE.matches);
  const gm = isGm(table, device);
  const { chosen, several, onTap, toggle } = useChoice(wide, gm);
  useWakeLock();
  const id = view.log;
  const { combat, players } = table;
  const sheets = sheetViews(views, id);
  const tooNew = [...views.values()].filter((one) => one.home === id && needsUpdate(one));
  const owed = sheets.reduce((total, { sheet }) => total + sheet.owed.length, 0);
  const doubtful = [view, ...sheets].filter(
    ({ possibleDuplicates, newer, invalid }) => possibleDuplicates.length + newer + invalid,
  );
  const unseated =
    !gm && !players.some((one) => one.device === device && sheets.some(({ log }) => log === one.sheet));
  const under = (
    <>
      {combat ? <WhoseTurn table={id} /> : t('sheetCount', { n: sheets.length })}
      <Status table={id} />
    </>
  );
  return (
    <>
      <Header title={table.name} under={under}>
        <BoardTools
          id={id}
          table={table}
          logs={sheets.map(({ log }) => log)}
          folded={!wide && chosen.length > 0}
        />
      </Header>
      <main className={styles.board}>
        <div className={styles.main}>
          <div className="scroll stack">
            <LinkTrouble table={id} />
            {unseated && (
              <Notice tone="plain" text={t('noSeat')}>
                <button onClick={() => show(dialog('sharing/seat', { table: id }))}>
                  {t('chooseSheet')}
                </button>
              </Notice>
            )}
            {doubtful.map((one) => (
              <Warnings key={one.log} view={one} named />
            ))}
            {!sheets.length && !tooNew.length && <p>{t('emptyTable')}</p>}
            {gm && sheets.length > 0 && (
              <div className="row">
                <button aria-pressed={several} onClick={toggle}>
                  {t('several')}
                </button>
                <button onClick={() => show(dialog('combat/owed', { id }))}>
                  {t('owedRolls', { n: owed })}
                </button>
              </div>
            )}
            <div className={styles.cards}>
              {[...groupsOf(sheets, combat?.order)].map(([slot, group]) => {
                const player = players.findLast(({ sheet }) => sheet === group[0].log)?.device;
                const turn =
                  combat?.slot === slot
                    ? 'now'
                    : combat?.order.every((place) => place.slot !== slot)
                      ? 'out'
                      : undefined;
                const among =
                  wide || several || chosen.length
                    ? chosen.filter((log) => group.some((one) => one.log === log))
                    : undefined;
                return (
                  <Boundary key={slot} watch={group[0]}>
                    <Card
                      views={group}
                      chosen={among}
                      turn={turn}
                      player={player === device ? 'me' : player}
                      onTap={onTap}
                    />
                  </Boundary>
                );
              })}
              {tooNew.map(({ log }) => (
                <UnreadableCard key={log} />
              ))}
            </div>
            <UpdateOffer />
          </div>
          <LastChange
            table={id}
            views={[...views.values()].filter(({ home }) => home === id)}
            offersActions={(log) => !wide || chosen.join() !== log}
          />
        </div>
        <Selection views={sheets.filter(({ log }) => chosen.includes(log))} wide={wide} />
      </main>
    </>
  );
}

export function BoardScreen({ id }: { id: string }) {
  const view = useView(id);
  if (!view?.table) return <Missing />;
  if (view.table.deleted)
    return <Missing name={view.table.name} restore={() => setTableDeleted(id, false)} />;
  return <Board view={view} table={view.table} />;
}

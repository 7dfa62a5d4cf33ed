import { useId } from 'react';
import { fullName } from '../../engine/sheet';
import { hasSheet, type EntryLine, type View } from '../../log/view';
import { useIsGm } from '../../store/roles';
import { useText } from '../../ui/i18n/text';
import { GameActions } from '../sheet/GameActions';
import { undoGesture } from '../undo/undoing';

/** The newest of a kind of line among these logs, with all the logs that its gesture touched. */
function newest(views: readonly View[], kind: 'latest' | 'mine') {
  const when = (view: View) => (kind === 'mine' ? (view.mine?.at ?? 0) : (view.latest?.at ?? 0));
  const last = views.reduce<View | undefined>(
    (best, view) => (view[kind] && (!best || when(view) >= when(best)) ? view : best),
    undefined,
  );
  // A blast is taken back with the saves that it brought.
  const origin = (view?: View) => view?.mine?.origin ?? view?.mine;
  const isBlast =
    kind === 'mine' && views.filter((view) => origin(view)?.batch === origin(last)?.batch).length > 1;
  const lineIn = (view?: View) => (isBlast ? origin(view) : view?.[kind]);
  const batch = lineIn(last)?.batch;
  const touched = batch ? views.filter((view) => lineIn(view)?.batch === batch) : [];
  // The table's own line says best what a turn was.
  const view = touched.find(({ table }) => table) ?? touched[0];
  const line: EntryLine | undefined = lineIn(view);
  return view && line && { view, line, others: view.table ? 0 : touched.length - 1 };
}

/** What last happened at the table, and the quick Undo, which takes back a whole gesture. */
export function LastChange({
  table,
  views,
  offersActions,
}: {
  table: string;
  views: readonly View[];
  offersActions(log: string): boolean;
}) {
  const t = useText();
  const id = useId();
  const isGm = useIsGm(table);
  const [latest, mine] = [newest(views, 'latest'), newest(views, 'mine')];
  const isFounding = (one: typeof latest) => one?.line.action === 'create' && one.view.table;
  if (!latest || isFounding(latest)) return null;
  const say = ({ view: { sheet }, line, others }: typeof latest, lines: number) => {
    const name = sheet && (others ? t('andOthers', { name: fullName(sheet), n: others }) : fullName(sheet));
    return [name, line.notes.slice(0, lines).map(t.note).join('; ')].filter(Boolean).join(' · ');
  };
  const undoable = !isFounding(mine) && mine;
  return (
    <>
      <div className="grow">
        <p role="status">{say(latest, latest.others ? 1 : Infinity)}</p>
        {undoable && (
          <small id={id} hidden={undoable.line.batch === latest.line.batch}>
            {t('undoes', { what: say(undoable, 1) })}
          </small>
        )}
      </div>
      {undoable && (
        <button
          data-once
          aria-describedby={id}
          onClick={() =>
            undoGesture(
              views.map(({ log }) => log),
              undoable.line,
              say(undoable, 1),
            )
          }
        >
          {t('undo')}
        </button>
      )}
      {isGm && hasSheet(latest.view) && offersActions(latest.view.log) && (
        <GameActions view={latest.view} place="now" />
      )}
    </>
  );
}

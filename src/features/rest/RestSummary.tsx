import { gameOf } from '../../engine/games';
import { valueOfNumber } from '../../engine/hand-edits';
import { fullName, type Sheet } from '../../engine/sheet';
import { holds } from '../../engine/states';
import { nameOfMark } from '../../engine/summary';
import { hasSheet, type SheetView } from '../../log/view';
import { useLogs } from '../../store/logs';
import { Dialog, useClose } from '../../ui/controls/Dialog';
import { formatNumber } from '../../ui/i18n/numbers';
import { useText, type Text } from '../../ui/i18n/text';
import { RollQueue } from '../keypad/RollQueue';

function statesOf(sheet: Sheet, t: Text): string[] {
  const game = gameOf(sheet);
  const ticked = game.switches(sheet).filter((key) => holds(game, sheet, key));
  return [...ticked.map((key) => t(`state.${key}`)), ...sheet.marks.map((mark) => t.note(nameOfMark(mark)))];
}

function changes(before: Sheet, after: Sheet, t: Text): string[] {
  const numbers = gameOf(after)
    .numbers(after)
    .flatMap((settable) => {
      const [from, to] = [before, after].map((sheet) =>
        formatNumber(t.language, valueOfNumber(sheet, settable)),
      );
      return from === to ? [] : `${t(`field.${settable.key}`)} ${from} → ${to}`;
    });
  const only = (one: Sheet, other: Sheet) =>
    statesOf(one, t)
      .filter((state) => !statesOf(other, t).includes(state))
      .join(', ');
  const [cleared, gained] = [only(before, after), only(after, before)];
  return [
    ...numbers,
    ...(cleared ? [t('cleared', { what: cleared })] : []),
    ...(gained ? [t('gained', { what: gained })] : []),
  ];
}

/** Asks for the rolls that the rest owes, then says who recovered what. */
export function RestSummary({ before }: { before: readonly SheetView[] }) {
  const t = useText();
  const close = useClose();
  const views = useLogs((logs) => logs.views);
  const now = before.map(({ log }) => views.get(log)).filter(hasSheet);
  const owing = now.some(({ sheet }) => sheet.owed.length);
  return (
    <Dialog title={t(owing ? 'restTitle' : 'restSummary')}>
      {owing ? (
        <RollQueue views={now} />
      ) : (
        <>
          {before.map(({ log, sheet }) => (
            <div key={log}>
              <h3>{fullName(sheet)}</h3>
              <p>{changes(sheet, views.get(log)?.sheet ?? sheet, t).join(' · ') || t('noChange')}</p>
            </div>
          ))}
          <button className="primary" data-once onClick={close}>
            {t('done')}
          </button>
        </>
      )}
    </Dialog>
  );
}

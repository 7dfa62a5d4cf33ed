import type { Action } from '../../engine/decide';
import { oddsOf, titleOf } from '../../engine/rolls';
import { fullName } from '../../engine/sheet';
import { summaryOf } from '../../engine/summary';
import type { SheetView } from '../../log/view';
import { preview } from '../../store/preview';
import { useText } from '../../ui/i18n/text';

const MOST_LINES = 4;

function One({ view, action }: { view: SheetView; action: Action }) {
  const t = useText();
  const play = preview(view, action);
  if ('refused' in play) return <small data-tone="warn">{t.note(play.refused)}</small>;
  const rolls = play.sheet.owed.filter(({ entry }) => entry === play.context.key);
  // The first note repeats what was typed, and a roll's own line says the rest of its rule.
  const notes = play.notes.slice(1).filter(({ rule }) => !rolls.some((roll) => roll.rule === rule));
  return (
    <>
      <small>{notes.map(t.note).join('; ')}</small>
      {rolls.map((roll) => (
        <small key={roll.index} data-tone="warn">
          {t.note(titleOf(roll))}
          {roll.test !== 'amount' && ` · ${t('odds', { odds: oddsOf(roll) })}`}
        </small>
      ))}
    </>
  );
}

/** What the hit will do, before the tap: in full for one sheet, and a line each for several. */
export function HitPreview({
  views,
  actionFor,
}: {
  views: readonly SheetView[];
  actionFor(view: SheetView): Action;
}) {
  const t = useText();
  const [first] = views;
  if (first && views.length === 1) return <One view={first} action={actionFor(first)} />;
  return (
    <>
      {views.slice(0, MOST_LINES).map((view) => {
        const play = preview(view, actionFor(view));
        const result =
          'refused' in play
            ? t.note(play.refused)
            : `${summaryOf(view.sheet).value} → ${summaryOf(play.sheet).value}`;
        return (
          <small key={view.log}>
            {fullName(view.sheet)}: {result}
          </small>
        );
      })}
      {views.length > MOST_LINES && <small>+{views.length - MOST_LINES}</small>}
    </>
  );
}

import { titleOf } from '../../engine/rolls';
import { fullName } from '../../engine/sheet';
import { summaryOf } from '../../engine/summary';
import type { SheetView } from '../../log/view';
import { preview } from '../../store/preview';
import { formatNumber } from '../../ui/i18n/numbers';
import { useText } from '../../ui/i18n/text';
import { newRollsOf, type PreviewProps } from './new-rolls';
import styles from './keypad.module.css';

/** A line for every target: what it is left with, what it becomes, and the rolls that it will owe. */
export function BlastPreview({ views, actionFor }: PreviewProps) {
  const t = useText();
  function resultOf(view: SheetView): string {
    const play = preview(view, actionFor(view));
    if ('refused' in play) return t.note(play.refused);
    const [before, after] = [summaryOf(view.sheet), summaryOf(play.sheet)];
    const had = before.tags.map(t.note);
    return [
      [before, after].map(({ value }) => formatNumber(t.language, value)).join(' → '),
      ...after.tags.map(t.note).filter((tag) => !had.includes(tag)),
      ...newRollsOf(play).map((roll) => t.note(titleOf(roll))),
    ].join(' · ');
  }
  return (
    <ul className={styles.targets} tabIndex={0}>
      {views.map((view) => (
        <li key={view.log}>
          <b>{fullName(view.sheet)}:</b> {resultOf(view)}
        </li>
      ))}
    </ul>
  );
}

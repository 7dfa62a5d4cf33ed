import { oddsOf, titleOf } from '../../engine/rolls';
import { preview } from '../../store/preview';
import { useText } from '../../ui/i18n/text';
import { onDemand } from '../../ui/on-demand';
import { newRollsOf, type PreviewProps } from './new-rolls';

const BlastPreview = onDemand(async () => (await import('./BlastPreview')).BlastPreview);

/** What the hit will do, before the tap: in full for one sheet, and a line each for several. */
export function HitPreview({ views, actionFor }: PreviewProps) {
  const t = useText();
  const [view] = views;
  if (!view || views.length > 1) return <BlastPreview views={views} actionFor={actionFor} />;
  const play = preview(view, actionFor(view));
  if ('refused' in play) return <small data-tone="warn">{t.note(play.refused)}</small>;
  const rolls = newRollsOf(play);
  // The first note repeats what was typed, and a roll's own line says the rest of its rule.
  const [first, ...rest] = play.notes
    .slice(1)
    .filter(({ rule }) => !rolls.some((roll) => roll.rule === rule));
  return (
    <>
      <b>{t.note(first)}</b> <small>{rest.map(t.note).join(' · ')}</small>
      {rolls.map((roll) => (
        <small key={roll.index} data-tone="warn">
          {t.note(titleOf(roll))}
          {roll.test !== 'amount' && ` · ${t('odds', { odds: oddsOf(roll) })}`}
        </small>
      ))}
    </>
  );
}

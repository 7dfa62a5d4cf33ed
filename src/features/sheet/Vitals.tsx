import type { Layout } from '../../engine/layout';
import { penaltyOf, summaryOf } from '../../engine/summary';
import type { SheetView } from '../../log/view';
import { Bar, Tags } from '../../ui/controls/Gauge';
import { dialog } from '../../ui/dialogs';
import { formatNumber } from '../../ui/i18n/numbers';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';
import styles from './sheet.module.css';

/** The main number and the total penalty. Tapping the first sets it by hand, and the second shows its parts. */
export function Vitals({
  view: { log, sheet },
  layout,
  locked,
}: {
  view: SheetView;
  layout: Layout;
  locked: boolean;
}) {
  const t = useText();
  const summary = summaryOf(sheet);
  const penalty = penaltyOf(summary);
  return (
    <div className={`card stack ${styles.vitals}`}>
      <div className={styles.top}>
        <fieldset disabled={locked}>
          <button className={styles.number} onClick={() => show(dialog('editing/byHand', { log }))}>
            <span className="unseen">{t('setByHand')}: </span>
            <b>{formatNumber(t.language, summary.value)}</b>{' '}
            <span>
              / {summary.max} {t(`unit.${summary.unit}`)}
            </span>
          </button>
        </fieldset>
        {penalty !== 0 && (
          <button
            className={styles.penalty}
            aria-label={t('penalty', { n: penalty })}
            onClick={() => show(dialog('editing/penalty', { log }))}
          >
            {formatNumber(t.language, penalty)}
          </button>
        )}
      </div>
      <Bar summary={summary} />
      <div className={styles.lines}>
        {layout.lines.map(
          (line, n) => line.length > 0 && <small key={n}>{line.map(t.note).join(' · ')}</small>,
        )}
      </div>
      <Tags tags={summary.tags} />
    </div>
  );
}

import { memo, useId, useState, type ReactNode } from 'react';
import { counts } from '../../log/entry';
import type { HistoryRow } from '../../log/history';
import { useLogs, useView } from '../../store/logs';
import { Explanation } from '../../ui/controls/Explanation';
import { dateOf } from '../../ui/i18n/dates';
import { useText } from '../../ui/i18n/text';
import { unreadable } from '../../ui/overlays';
import { RuleLink } from '../shell/RuleLink';
import { reviseEntry, reviseGesture } from '../undo/revising';
import styles from './history.module.css';
import { ruleName } from './rule-name';
import { Rule } from './RulesDialog';

/** Draws its content only while it is open: a year's rest has thousands of lines. */
function Fold({ label, children }: { label: string; children(): ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{label}</summary>
      {isOpen && children()}
    </details>
  );
}

interface Props {
  log: string;
  home: string;
  canEdit: boolean;
  row: HistoryRow;
}

function Row({ log, home, canEdit, row }: Props) {
  const t = useText();
  const id = useId();
  const { device, at, verdict, notes, parts, offers, outdated, batch = '' } = row;
  const table = useView(home)?.table;
  const me = useLogs((logs) => logs.device);
  const player = table?.players.find((one) => one.device === device)?.name;
  const who = device === me ? t('byMe') : device === table?.gm ? t('byGm') : (player ?? t('byOther'));
  const when = at && dateOf(t.language, at);
  const rules = [...new Set([...notes, ...parts].flatMap(({ rule }) => rule ?? []))];
  return (
    <article className={styles.row}>
      <div className="row">
        <div id={id} className={`grow ${counts(verdict) ? '' : styles.void}`}>
          <Explanation notes={notes.length ? notes : [{ key: 'entry' }]} />
          <small>
            {when ? `${when} · ` : ''}
            <bdi>{who}</bdi>
          </small>
          {outdated && <small data-tone="warn"> · {t('outdated')}</small>}
          {verdict !== 'applied' && <small data-tone="warn"> · {t(`verdict.${verdict}`)}</small>}
        </div>
        {offers && canEdit && (
          <button
            data-once
            aria-describedby={id}
            onClick={() => reviseGesture(offers, home, batch).catch(unreadable)}
          >
            {t(offers)}
          </button>
        )}
      </div>
      {outdated === 'reworkable' && canEdit && (
        <button
          data-once
          aria-describedby={id}
          onClick={() => reviseEntry('rework', log, row.id).catch(unreadable)}
        >
          {t('rework')}
        </button>
      )}
      {parts.length > 0 && <Fold label={t('whatHappened')}>{() => <Explanation notes={parts} />}</Fold>}
      {rules.length > 0 && (
        <Fold label={`${t('why')}: ${rules.map((rule) => ruleName(t, rule)).join(', ')}`}>
          {() => (
            <>
              {rules.map((rule) => (
                <Rule key={rule} id={rule} />
              ))}
              <div className="row">
                {rules.map((rule) => (
                  <RuleLink key={rule} rule={rule} />
                ))}
              </div>
            </>
          )}
        </Fold>
      )}
    </article>
  );
}

const changeable = ({ canEdit, row }: Props) => JSON.stringify([canEdit, row]);

export const HistoryItem = memo(Row, (a, b) => changeable(a) === changeable(b));

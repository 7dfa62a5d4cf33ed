import { useState, type ReactNode } from 'react';
import { DEFAULT_SEGMENTS } from '../../engine/armour/model';
import { isGm } from '../../log/table';
import type { Spreadsheet } from '../../store/import-export/importing';
import {
  importDesigns,
  importRoster,
  matchDesigns,
  matchRoster,
  type Change,
} from '../../store/import-export/spreadsheet-import';
import { useLogs } from '../../store/logs';
import { ownTable, tablesIn } from '../../store/tables';
import { Check } from '../../ui/controls/Fields';
import { Labelled } from '../../ui/controls/Labelled';
import { Notice, Problem } from '../../ui/controls/Notice';
import { useText } from '../../ui/i18n/text';

const MOST_MISTAKES = 20;

interface Props<Kind = string> {
  sheet: Spreadsheet & { kind: Kind };
  table?: string;
  onDone(table?: string): void;
}

interface Listing {
  sheet: Spreadsheet;
  title: string;
  lines: { name: string; about: string[]; change: Change }[];
  children?: ReactNode;
  onConfirm(): void;
}

/** With mistakes in it, nothing is imported until the user chooses to take the good rows alone. */
function Preview({ sheet: { mistakes, ignored }, title, lines, children, onConfirm }: Listing) {
  const t = useText();
  const [skip, setSkip] = useState(false);
  return (
    <div className="card stack">
      <h2>{title}</h2>
      {mistakes.slice(0, MOST_MISTAKES).map(({ line, column, problem }, n) => (
        <Problem key={n} text={t('mistake', { line, column, problem: t.note(problem) })} />
      ))}
      {mistakes.length > MOST_MISTAKES && (
        <Problem text={t('moreMistakes', { n: mistakes.length - MOST_MISTAKES })} />
      )}
      <ul>
        {lines.map(({ name, about, change }, n) => (
          <li key={n}>
            <b>{name}</b>{' '}
            <small data-tone={change === 'changed' ? 'warn' : 'plain'}>
              {[...about, t(`change.${change}`)].join(' · ')}
            </small>
          </li>
        ))}
      </ul>
      {ignored.length > 0 && <Notice tone="plain" text={t('ignored', { columns: ignored.join(', ') })} />}
      {children}
      {mistakes.length > 0 && lines.length > 0 && (
        <Check label={t('skipMistakes', { n: lines.length })} checked={skip} onChange={setSkip} />
      )}
      <button className="primary" data-once disabled={mistakes.length > 0 && !skip} onClick={onConfirm}>
        {t('confirm')}
      </button>
    </div>
  );
}

function Roster({ sheet, table: given, onDone }: Props<'roster'>) {
  const t = useText();
  const { views, device } = useLogs();
  const tables = tablesIn(views).filter(({ table }) => table && isGm(table, device));
  const usual = tables.find(({ table }) => table?.name === t('importedTable'))?.log;
  const [table, setTable] = useState(given ?? usual ?? '');
  const [hidden, setHidden] = useState(false);
  const lines = matchRoster(sheet.rows, table).map(({ row, change }) => {
    const figures = Object.entries(row.profile).map(([key, value]) => {
      const option = `${key}.${value}`;
      return t.has(option) ? t(option) : t('figure', { key, value });
    });
    return { name: row.name, about: [t(`system.${row.system}`), ...figures], change };
  });
  function confirm() {
    const home = table || ownTable(t('importedTable'));
    importRoster(sheet.rows, home, hidden);
    onDone(home);
  }
  return (
    <Preview sheet={sheet} title={t('rosterCount', { n: lines.length })} lines={lines} onConfirm={confirm}>
      <Labelled label={t('intoTable')}>
        {(id) => (
          <select id={id} value={table} onChange={({ target }) => setTable(target.value)}>
            {!usual && <option value="">{t('importedTable')}</option>}
            {tables.map(({ log, table }) => (
              <option key={log} value={log}>
                {table?.name}
              </option>
            ))}
          </select>
        )}
      </Labelled>
      <Check label={t('asHidden')} checked={hidden} onChange={setHidden} />
    </Preview>
  );
}

function Catalogue({ sheet, onDone }: Props<'catalogue'>) {
  const t = useText();
  const lines = matchDesigns(sheet.rows).map(
    ({ row: { name, kind, segments, rd, integrity, weight, price }, change }) => {
      const where = segments.map((segment) => t.named('segment', segment)).join(', ');
      return {
        name,
        about: [t(`kind.${kind}`), where, t('designStats', { rd, integrity, weight, price })].filter(Boolean),
        change,
      };
    },
  );
  const unusual = new Set(
    sheet.rows.flatMap(({ segments }) => segments).filter((segment) => !DEFAULT_SEGMENTS.includes(segment)),
  );
  function confirm() {
    importDesigns(sheet.rows);
    onDone();
  }
  return (
    <Preview sheet={sheet} title={t('catalogueCount', { n: lines.length })} lines={lines} onConfirm={confirm}>
      {unusual.size > 0 && <Notice text={t('otherSegments', { names: [...unusual].join(', ') })} />}
    </Preview>
  );
}

export const SpreadsheetPreview = ({ sheet, ...rest }: Props) =>
  sheet.kind === 'roster' ? <Roster sheet={sheet} {...rest} /> : <Catalogue sheet={sheet} {...rest} />;

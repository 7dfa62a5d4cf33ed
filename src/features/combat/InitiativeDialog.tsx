import { ArrowDown, ArrowUp } from 'lucide-react';
import { useState } from 'react';
import { number, readField } from '../../engine/fields';
import { canAct, endCombat, reorder, startCombat } from '../../log/combat';
import { groupsOf, sheetViews } from '../../log/groups';
import { perform } from '../../store/gestures';
import { useLogs, useView } from '../../store/logs';
import { useClose } from '../../ui/controls/Dialog';
import { Check } from '../../ui/controls/Fields';
import { useForm } from '../../ui/controls/form';
import { FormDialog } from '../../ui/controls/FormDialog';
import { Problem } from '../../ui/controls/Notice';
import { useText } from '../../ui/i18n/text';
import styles from './combat.module.css';

const INITIATIVE = number('initiative', -999, 999, { initial: '', decimal: true });

interface Row {
  slot: string;
  name: string;
  typed: string;
  fights: boolean;
}

function totalOf({ typed }: Row): number | undefined {
  const read = readField(INITIATIVE, typed);
  return 'value' in read && read.value !== '' ? Number(read.value) : undefined;
}

const byTotal = (rows: Row[]) => rows.toSorted((a, b) => (totalOf(b) ?? -1e6) - (totalOf(a) ?? -1e6));

/** Starts a combat, changes its order, or ends it. Typed totals sort it, unless a row has been moved since. */
export function InitiativeDialog({ id }: { id: string }) {
  const t = useText();
  const close = useClose();
  const form = useForm([]);
  const combat = useView(id)?.table?.combat;
  const [rows, setRows] = useState(() =>
    [...groupsOf(sheetViews(useLogs.getState().views, id), combat?.order)].flatMap(([slot, group]): Row[] => {
      const place = combat?.order.find((one) => one.slot === slot);
      const row = {
        slot,
        name: group[0].sheet.name,
        typed: String(place?.initiative ?? ''),
        fights: !combat || place !== undefined,
      };
      return place || group.some(canAct) ? [row] : [];
    }),
  );
  const [unsorted, setUnsorted] = useState(false);
  const change = (row: Row, changes: Partial<Row>) =>
    setRows(rows.map((one) => (one === row ? { ...row, ...changes } : one)));
  const problemOf = ({ typed }: Row) => {
    const read = readField(INITIATIVE, typed);
    return 'problem' in read && typed !== '-' ? read.problem : undefined;
  };

  function move(row: Row, by: number) {
    const sorted = unsorted ? byTotal(rows) : rows;
    const from = sorted.indexOf(row);
    setRows(sorted.toSpliced(from, 1).toSpliced(Math.max(0, from + by), 0, row));
    setUnsorted(false);
  }
  function submit() {
    if (rows.some(problemOf)) return false;
    const order = (unsorted ? byTotal(rows) : rows)
      .filter(({ fights }) => fights)
      .map((row) => ({ slot: row.slot, initiative: totalOf(row) }));
    return perform((gesture) => (combat ? reorder : startCombat)(gesture, id, order))?.refused;
  }
  function end() {
    perform((gesture) => endCombat(gesture, id));
    close();
  }

  return (
    <FormDialog
      title={t('initiative')}
      form={form}
      submit={t(combat ? 'save' : 'startCombat')}
      onSubmit={submit}
      buttons={
        combat && (
          <button type="button" data-once onClick={end}>
            {t('endCombat')}
          </button>
        )
      }
    >
      <small>{t('initiativeHint')}</small>
      {rows.map((row) => (
        <div key={row.slot} className={styles.order}>
          <Check label={row.name} checked={row.fights} onChange={(fights) => change(row, { fights })} />
          <input
            aria-label={t('initiativeOf', { name: row.name })}
            aria-invalid={problemOf(row) !== undefined}
            inputMode="decimal"
            value={row.typed}
            onChange={({ target }) => {
              change(row, { typed: target.value });
              setUnsorted(true);
            }}
          />
          <button
            type="button"
            className="quiet"
            aria-label={t('moveUp', { name: row.name })}
            onClick={() => move(row, -1)}
          >
            <ArrowUp size={18} />
          </button>
          <button
            type="button"
            className="quiet"
            aria-label={t('moveDown', { name: row.name })}
            onClick={() => move(row, 1)}
          >
            <ArrowDown size={18} />
          </button>
          <Problem text={t.note(problemOf(row))} />
        </div>
      ))}
    </FormDialog>
  );
}

import { useState } from 'react';
import { initiativeDice } from '../../engine/timing';
import { reorder, startCombat } from '../../log/combat';
import { isStanding } from '../../log/fallen';
import { isOpponent, nameInOrder } from '../../log/groups';
import { rollInitiative } from '../../log/initiative';
import type { Scene } from '../../log/order';
import {
  draftOf,
  edited,
  moved,
  orderFrom,
  rowsOf,
  sorted,
  withRoll,
  withTotal,
  type Row,
} from '../../log/order-draft';
import { sceneOf } from '../../log/turns';
import { perform } from '../../store/gestures';
import { die } from '../../store/random';
import { useClose } from '../../ui/controls/Dialog';
import { useForm } from '../../ui/controls/form';
import { FormDialog } from '../../ui/controls/FormDialog';
import { useText } from '../../ui/i18n/text';
import { EndCombatButton } from './buttons';
import { OrderRow } from './OrderRow';
import { useScene } from './use-turns';

function OrderForm({ scene }: { scene: Scene }) {
  const t = useText();
  const close = useClose();
  const form = useForm([]);
  const [draft, setDraft] = useState(() => draftOf(scene));
  const { id, table } = scene;
  const rows = rowsOf(scene, draft);
  const unrolled = rows.filter(({ group, total, typed, fights, slot }) => {
    const isWanted = fights || (draft.edits.get(slot)?.fights === undefined && group.some(isStanding));
    return isWanted && initiativeDice(group[0].sheet) && (total === undefined || typed === '');
  });

  function roll(rolling: Row[]) {
    const logs = rolling.flatMap(({ group }) => group.map(({ log }) => log));
    const after = perform((gesture) => (rollInitiative(gesture, logs, die), sceneOf(gesture, id)));
    setDraft(sorted(after ?? scene, rolling.map(({ slot }) => slot).reduce(withRoll, draft)));
  }
  const rollButton = (label: string, rolling: Row[]) => (
    <button type="button" data-once disabled={!rolling.length} onClick={() => roll(rolling)}>
      {label}
    </button>
  );
  function submit() {
    if (rows.some(({ problem }) => problem)) return false;
    return perform((gesture) => (table.combat ? reorder : startCombat)(gesture, id, orderFrom(rows)))
      ?.refused;
  }

  return (
    <FormDialog
      title={t('initiative')}
      form={form}
      submit={t(table.combat ? 'save' : 'startCombat')}
      onSubmit={submit}
      buttons={<EndCombatButton table={id} onDone={close} />}
    >
      <div className="even">
        {rollButton(
          t('rollOpponents'),
          unrolled.filter(({ group }) => isOpponent(table, group[0])),
        )}
        {rollButton(t('rollUnrolled'), unrolled)}
      </div>
      <small>{t('initiativeHint')}</small>
      {rows.map((row) => (
        <OrderRow
          key={row.slot}
          row={row}
          name={nameInOrder(row.group, scene.sheets) ?? ''}
          onFights={(fights) => setDraft(edited(draft, row.slot, { fights }))}
          onType={(typed) => setDraft(withTotal(draft, row.slot, typed))}
          onMove={(by) => setDraft(moved(scene, draft, row.slot, by))}
        />
      ))}
    </FormDialog>
  );
}

/** Starts a combat, changes its order, or ends it. */
export function InitiativeDialog({ id }: { id: string }) {
  const scene = useScene(id);
  return scene && <OrderForm scene={scene} />;
}

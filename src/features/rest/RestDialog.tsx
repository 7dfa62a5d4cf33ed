import { useEffect, useRef, useState } from 'react';
import { choice, number } from '../../engine/fields';
import { gameOf } from '../../engine/games';
import type { Note, Values } from '../../engine/note';
import { LONGEST_REST } from '../../engine/rest';
import { fullName, MINUTES } from '../../engine/sheet';
import { hasSheet, type SheetView } from '../../log/view';
import { viewOf } from '../../store/logs';
import { preview } from '../../store/preview';
import { restTogether } from '../../store/resting';
import { Check, Fields } from '../../ui/controls/Fields';
import { useForm, type Form } from '../../ui/controls/form';
import { FormDialog } from '../../ui/controls/FormDialog';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';
import { RestSummary } from './RestSummary';

const minutesIn = (span: unknown) => Object.entries(MINUTES).find(([name]) => name === span)?.[1] ?? 1;

const lengthFields = ({ span }: Values) => [
  number('length', 1, Math.floor(LONGEST_REST / minutesIn(span))),
  choice('span', Object.keys(MINUTES)),
];

/** One sheet's care. It keeps its form in `forms` for as long as it is one of those resting. */
function Rester({ view, alone, forms }: { view: SheetView; alone: boolean; forms: Map<string, Form> }) {
  const t = useText();
  const { log, sheet } = view;
  const trial = preview(view, { type: 'rest', minutes: 1 });
  const refusal = 'refused' in trial ? trial.refused : undefined;
  const [wanted, setWanted] = useState(alone || (!sheet.hidden && !sheet.number));
  const form = useForm(gameOf(sheet).rest?.options ?? [], sheet.rest.options);
  const rests = wanted && (alone || !refusal);
  useEffect(() => {
    if (rests) forms.set(log, form);
    else forms.delete(log);
  });
  return (
    <fieldset aria-label={fullName(sheet)} disabled={!alone && refusal !== undefined}>
      {!alone && <Check label={fullName(sheet)} checked={rests} onChange={setWanted} />}
      {refusal && <small data-tone="warn">{t.note(refusal)}</small>}
      {rests && !refusal && (
        <details open={alone}>
          <summary>{t('care')}</summary>
          <Fields form={form} />
        </details>
      )}
      {rests && sheet.rest.clock > 0 && <small>{t('restedSoFar', { clock: sheet.rest.clock })}</small>}
    </fieldset>
  );
}

/** G-4, for one sheet or a whole party. */
export function RestDialog({ logs, party = false }: { logs: readonly string[]; party?: boolean }) {
  const t = useText();
  const forms = useRef(new Map<string, Form>()).current;
  const form = useForm(lengthFields, { length: 8, span: 'hour' });
  const views = logs
    .map(viewOf)
    .filter(hasSheet)
    .filter(({ sheet }) => gameOf(sheet).rest);

  function submit({ length, span }: Values, button: string): Note | false | undefined {
    const checked = [...forms].map(([log, care]) => ({ log, options: care.check() }));
    const resters = checked.flatMap(({ log, options }) => (options ? { log, options } : []));
    if (resters.length < checked.length) return false;
    if (!resters.length) return { key: 'nobodyRests' };
    const before = resters.map(({ log }) => viewOf(log)).filter(hasSheet);
    const refusal = restTogether(
      resters,
      Number(length) * minutesIn(span),
      button === 'roll' ? 'rolling' : 'asking',
    );
    if (!refusal && (party || button === 'roll')) show(<RestSummary before={before} />);
    return refusal;
  }

  return (
    <FormDialog
      title={t('restTitle')}
      form={form}
      submit={t('restAsking')}
      buttons={
        <button value="roll" data-once>
          {t('restRolling')}
        </button>
      }
      onSubmit={submit}
    >
      {views.map((view) => (
        <Rester key={view.log} view={view} alone={!party} forms={forms} />
      ))}
    </FormDialog>
  );
}

import { Check, Fields } from '../../ui/controls/Fields';
import { signed } from '../../ui/i18n/numbers';
import { useText } from '../../ui/i18n/text';
import type { TermsForm } from './use-terms';

export function Switches({ form, switches }: TermsForm) {
  const t = useText();
  return switches.map((one) => (
    <Check
      key={one.id}
      label={`${t.note(one)} ${signed(one.amount)}`}
      checked={form.typed[one.id] === true}
      onChange={(on) => form.set(one.id, on)}
    />
  ));
}

export const TermsFields = (terms: TermsForm) => (
  <>
    <Fields form={terms.form} />
    <Switches {...terms} />
  </>
);

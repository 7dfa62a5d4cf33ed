import type { ReactNode } from 'react';
import { Check, Fields } from '../../ui/controls/Fields';
import { signed } from '../../ui/i18n/numbers';
import { useText } from '../../ui/i18n/text';
import styles from './actions.module.css';
import type { TermsForm } from './use-terms';

/** What the table adds to a roll, in as few lines as it fits in, so that the dice stay in view. */
export function TermsFields({ form, switches, children }: TermsForm & { children?: ReactNode }) {
  const t = useText();
  return (
    <div className={styles.terms}>
      {children}
      {switches.map((one) => (
        <Check
          key={one.id}
          label={`${t.note(one)} ${signed(one.amount)}`}
          checked={form.typed[one.id] === true}
          onChange={(on) => form.set(one.id, on)}
        />
      ))}
      <Fields form={form} />
    </div>
  );
}

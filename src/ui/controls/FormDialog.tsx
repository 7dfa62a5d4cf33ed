import { useState, type FormEvent, type ReactNode } from 'react';
import type { Note, Values } from '../../engine/note';
import { useText } from '../i18n/text';
import styles from './controls.module.css';
import { Dialog, useClose } from './Dialog';
import { Fields } from './Fields';
import type { Form } from './form';
import { Problem } from './Notice';

interface Props {
  title: string;
  form: Form;
  /** The label of the main button. */
  submit?: string;
  /** A refusal, or `false`, keeps the dialog open. `button` is the value of the button that was pressed. */
  onSubmit(values: Values, button: string): Note | false | undefined;
  children?: ReactNode;
  buttons?: ReactNode;
}

export function FormDialog({ title, form, submit, onSubmit, children, buttons }: Props) {
  const t = useText();
  const close = useClose();
  const [refusal, setRefusal] = useState<Note>();

  function handle(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const element = event.currentTarget;
    const pressed = event.nativeEvent instanceof SubmitEvent ? event.nativeEvent.submitter : null;
    const values = form.check();
    const result = values ? onSubmit(values, pressed?.getAttribute('value') ?? '') : false;
    if (result === undefined) return close();
    setRefusal(result || undefined);
    setTimeout(() => {
      const field = element.querySelector<HTMLElement>('[aria-invalid=true]');
      field?.focus({ preventScroll: true });
      // In the middle, neither the field nor what is wrong with it lies under the sticky buttons.
      (field ?? element.querySelector('[role=alert]'))?.scrollIntoView({ block: 'center' });
    });
  }

  return (
    <Dialog title={title}>
      <form className="stack" onSubmit={handle} noValidate>
        <Fields form={form} />
        {children}
        <div className={`even ${styles.submit}`}>
          <Problem text={t.note(refusal)} />
          <button className="primary" data-once>
            {submit ?? t('save')}
          </button>
          {buttons}
        </div>
      </form>
    </Dialog>
  );
}

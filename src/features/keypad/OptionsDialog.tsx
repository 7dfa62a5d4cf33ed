import type { Field } from '../../engine/fields';
import type { Values } from '../../engine/note';
import { useClose } from '../../ui/controls/Dialog';
import { useForm } from '../../ui/controls/form';
import { FormDialog } from '../../ui/controls/FormDialog';
import { useText } from '../../ui/i18n/text';

export function OptionsDialog(props: {
  fields: readonly Field[];
  options: Values;
  onChange(options: Values): void;
}) {
  const t = useText();
  const close = useClose();
  const form = useForm(props.fields, props.options);
  const clear = () => {
    close();
    props.onChange({});
  };
  return (
    <FormDialog
      title={t('hitOptions')}
      form={form}
      submit={t('done')}
      onSubmit={(values) => void props.onChange(values)}
      buttons={
        <button type="button" data-once onClick={clear}>
          {t('resetOptions')}
        </button>
      }
    />
  );
}

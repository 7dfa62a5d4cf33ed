import { NOTES } from '../../engine/hand-edits';
import { act } from '../../store/gestures';
import { useForm } from '../../ui/controls/form';
import { FormDialog } from '../../ui/controls/FormDialog';
import { useText } from '../../ui/i18n/text';
import { forSheet } from '../shell/for-sheet';

export const NotesDialog = forSheet<object>(function Notes({ view: { log, sheet } }) {
  const t = useText();
  const form = useForm([NOTES], { notes: sheet.notes });
  return (
    <FormDialog
      title={t('notes')}
      form={form}
      onSubmit={({ notes }) => act(log, { type: 'notes', text: String(notes) })}
    />
  );
});

import { NotesDialog } from './NotesDialog';

export const dialogs = { notes: NotesDialog };

declare module '../../ui/dialogs' {
  interface Dialogs {
    notes: typeof dialogs;
  }
}

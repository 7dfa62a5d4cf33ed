import { NotesDialog, NotesPanel } from './NotesPanel';

export const dialogs = { notes: NotesDialog, panel: NotesPanel };

declare module '../../ui/dialogs' {
  interface Dialogs {
    notes: typeof dialogs;
  }
}

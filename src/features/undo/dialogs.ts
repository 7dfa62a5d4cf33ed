import { ConsequencesDialog } from './ConsequencesDialog';

export const dialogs = { consequences: ConsequencesDialog };

declare module '../../ui/dialogs' {
  interface Dialogs {
    undo: typeof dialogs;
  }
}

import { InitiativeDialog } from './InitiativeDialog';
import { OwedDialog } from './OwedDialog';

export const dialogs = { initiative: InitiativeDialog, owed: OwedDialog };

declare module '../../ui/dialogs' {
  interface Dialogs {
    combat: typeof dialogs;
  }
}

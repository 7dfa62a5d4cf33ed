import { ArmourDialog } from './ArmourDialog';
import { CatalogueDialog } from './CatalogueDialog';
import { MendDialog } from './MendDialog';

export const dialogs = { worn: ArmourDialog, catalogue: CatalogueDialog, mend: MendDialog };

declare module '../../ui/dialogs' {
  interface Dialogs {
    armour: typeof dialogs;
  }
}

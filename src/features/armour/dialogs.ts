import { ArmourDialog } from './ArmourDialog';
import { CatalogueDialog } from './CatalogueDialog';
import { MendDialog } from './MendDialog';
import { PieceDialog } from './PieceDialog';
import { StarterDialog } from './StarterDialog';

export const dialogs = {
  worn: ArmourDialog,
  catalogue: CatalogueDialog,
  mend: MendDialog,
  piece: PieceDialog,
  starter: StarterDialog,
};

declare module '../../ui/dialogs' {
  interface Dialogs {
    armour: typeof dialogs;
  }
}

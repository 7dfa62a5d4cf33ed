import { ArmourDialog } from './ArmourDialog';
import { ArmourPanel } from './ArmourPanel';
import { CatalogueDialog } from './CatalogueDialog';
import { MendDialog } from './MendDialog';
import { PieceDialog } from './PieceDialog';
import { StarterDialog } from './StarterDialog';

export const dialogs = {
  panel: ArmourPanel,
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

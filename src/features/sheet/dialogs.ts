import { FoldedKeypad } from './FoldedKeypad';
import { PictureDialog } from './PictureDialog';

export const dialogs = { picture: PictureDialog, folded: FoldedKeypad };

declare module '../../ui/dialogs' {
  interface Dialogs {
    sheet: typeof dialogs;
  }
}

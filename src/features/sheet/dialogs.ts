import { FoldedKeypad } from './FoldedKeypad';
import { PictureDialog } from './PictureDialog';
import { TurnBanner } from './TurnBanner';

export const dialogs = { picture: PictureDialog, folded: FoldedKeypad, turn: TurnBanner };

declare module '../../ui/dialogs' {
  interface Dialogs {
    sheet: typeof dialogs;
  }
}

import { withAllGames } from '../shell/with-all-games';
import { ByHandDialog } from './ByHandDialog';
import { GameActionDialog } from './GameActionDialog';
import { MarkDialog } from './MarkDialog';
import { NewSheetDialog } from './NewSheetDialog';
import { PenaltyDialog } from './PenaltyDialog';
import { RevealDialog } from './RevealDialog';
import { SheetMenu } from './SheetMenu';

export const dialogs = {
  byHand: ByHandDialog,
  gameAction: GameActionDialog,
  mark: MarkDialog,
  penalty: PenaltyDialog,
  reveal: RevealDialog,
  menu: SheetMenu,
  newSheet: withAllGames(NewSheetDialog),
};

declare module '../../ui/dialogs' {
  interface Dialogs {
    editing: typeof dialogs;
  }
}

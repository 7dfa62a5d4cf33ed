import { withAllGames } from '../shell/with-all-games';
import { BackupDialog } from './BackupDialog';
import { SpreadsheetDialog } from './SpreadsheetDialog';

export const dialogs = { backup: BackupDialog, spreadsheet: withAllGames(SpreadsheetDialog) };

declare module '../../ui/dialogs' {
  interface Dialogs {
    'import-export': typeof dialogs;
  }
}

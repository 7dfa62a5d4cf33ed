import { withAllGames } from '../shell/with-all-games';
import { BackupDialog } from './BackupDialog';
import { Reminder } from './Reminder';
import { SpreadsheetDialog } from './SpreadsheetDialog';

export const dialogs = {
  backup: BackupDialog,
  reminder: Reminder,
  spreadsheet: withAllGames(SpreadsheetDialog),
};

declare module '../../ui/dialogs' {
  interface Dialogs {
    'import-export': typeof dialogs;
  }
}

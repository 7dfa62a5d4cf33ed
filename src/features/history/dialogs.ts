import { withAllGames } from '../shell/with-all-games';
import { HistoryDialog } from './HistoryDialog';
import { RulesDialog } from './RulesDialog';

export const dialogs = { history: HistoryDialog, rules: withAllGames(RulesDialog) };

declare module '../../ui/dialogs' {
  interface Dialogs {
    history: typeof dialogs;
  }
}

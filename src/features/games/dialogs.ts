import { withAllGames } from '../shell/with-all-games';
import { GamesDialog } from './GamesDialog';

export const dialogs = { games: withAllGames(GamesDialog) };

declare module '../../ui/dialogs' {
  interface Dialogs {
    games: typeof dialogs;
  }
}

import { withAllGames } from '../shell/with-all-games';
import { AboutDialog } from './AboutDialog';

export const dialogs = { about: withAllGames(AboutDialog) };

declare module '../../ui/dialogs' {
  interface Dialogs {
    about: typeof dialogs;
  }
}

import { FightLog } from './FightLog';

export const dialogs = { panel: FightLog };

declare module '../../ui/dialogs' {
  interface Dialogs {
    'fight-log': typeof dialogs;
  }
}

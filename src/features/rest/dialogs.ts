import { RestDialog } from './RestDialog';

export const dialogs = { rest: RestDialog };

declare module '../../ui/dialogs' {
  interface Dialogs {
    rest: typeof dialogs;
  }
}

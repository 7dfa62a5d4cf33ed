import { DuplicateDialog } from './DuplicateDialog';
import { GroupMenu } from './GroupMenu';

export const dialogs = { menu: GroupMenu, duplicate: DuplicateDialog };

declare module '../../ui/dialogs' {
  interface Dialogs {
    groups: typeof dialogs;
  }
}

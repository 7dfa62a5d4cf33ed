import { LinkNotices } from './LinkNotices';

export const dialogs = { linkNotices: LinkNotices };

declare module '../../ui/dialogs' {
  interface Dialogs {
    shell: typeof dialogs;
  }
}

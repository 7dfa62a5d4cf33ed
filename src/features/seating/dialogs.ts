import { PendingJoins } from './PendingJoins';
import { TableNotices } from './TableNotices';
import { Whereabouts } from './Whereabouts';

export const dialogs = { notices: TableNotices, pendingJoins: PendingJoins, whereabouts: Whereabouts };

declare module '../../ui/dialogs' {
  interface Dialogs {
    seating: typeof dialogs;
  }
}

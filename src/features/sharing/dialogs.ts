import { HandOverDialog } from './codes/HandOverDialog';
import { ScanDialog } from './codes/ScanDialog';
import { InviteDialog } from './InviteDialog';
import { SeatDialog } from './Seats';
import { SharingDialog } from './SharingDialog';

export const dialogs = {
  invite: InviteDialog,
  seat: SeatDialog,
  sharing: SharingDialog,
  scan: ScanDialog,
  handOver: HandOverDialog,
};

declare module '../../ui/dialogs' {
  interface Dialogs {
    sharing: typeof dialogs;
  }
}

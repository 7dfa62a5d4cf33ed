import { HandOverDialog } from './codes/HandOverDialog';
import { ScanDialog } from './codes/ScanDialog';
import { InviteDialog } from './InviteDialog';
import { ClaimDialog, SeatDialog } from './Seats';
import { SharingDialog } from './SharingDialog';

export const dialogs = {
  invite: InviteDialog,
  claim: ClaimDialog,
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

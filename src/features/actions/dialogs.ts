import { ActionsPanel, PrintedActions } from './ActionsPanel';
import { Defence } from './Defence';
import { GmPanel } from './GmPanel';
import { Skills } from './Skills';

export const dialogs = {
  panel: ActionsPanel,
  print: PrintedActions,
  defence: Defence,
  gm: GmPanel,
  skills: Skills,
};

declare module '../../ui/dialogs' {
  interface Dialogs {
    actions: typeof dialogs;
  }
}

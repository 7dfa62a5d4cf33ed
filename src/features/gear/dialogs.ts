import { GearPanel } from './GearPanel';

export const dialogs = { panel: GearPanel };

declare module '../../ui/dialogs' {
  interface Dialogs {
    gear: typeof dialogs;
  }
}

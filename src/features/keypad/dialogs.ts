import { DiceDialog } from './DiceDialog';
import { HealDialog } from './HealDialog';
import { ModifierDialog } from './ModifierDialog';
import { OptionsDialog } from './OptionsDialog';

export const dialogs = {
  dice: DiceDialog,
  heal: HealDialog,
  modifier: ModifierDialog,
  options: OptionsDialog,
};

declare module '../../ui/dialogs' {
  interface Dialogs {
    keypad: typeof dialogs;
  }
}

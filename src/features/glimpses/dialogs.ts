import { ChooseDialog } from './ChooseDialog';
import { GlimpseCards } from './GlimpseCards';

export const dialogs = { cards: GlimpseCards, choose: ChooseDialog };

declare module '../../ui/dialogs' {
  interface Dialogs {
    glimpses: typeof dialogs;
  }
}

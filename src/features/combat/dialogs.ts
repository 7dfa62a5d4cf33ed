import { Clock, ClockDialog } from './Clock';
import { FightSummary } from './FightSummary';
import { InitiativeDialog } from './InitiativeDialog';
import { OwedDialog } from './OwedDialog';
import { RollDialog } from './RollDialog';
import { RollButton, TurnTools } from './TurnTools';

export const dialogs = {
  initiative: InitiativeDialog,
  owed: OwedDialog,
  roll: RollDialog,
  rollButton: RollButton,
  summary: FightSummary,
  clock: ClockDialog,
  time: Clock,
  turnTools: TurnTools,
};

declare module '../../ui/dialogs' {
  interface Dialogs {
    combat: typeof dialogs;
  }
}

import { ConditionDialog } from './ConditionDialog';
import { Conditions } from './Conditions';
import { SheetTrackers } from './SheetTrackers';
import { TrackerDialog } from './TrackerDialog';
import { OneTracker, Trackers } from './Trackers';

export const dialogs = {
  panel: SheetTrackers,
  list: Trackers,
  conditions: Conditions,
  one: OneTracker,
  add: TrackerDialog,
  condition: ConditionDialog,
};

declare module '../../ui/dialogs' {
  interface Dialogs {
    trackers: typeof dialogs;
  }
}

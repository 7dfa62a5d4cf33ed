import { forSheet } from '../shell/for-sheet';
import { Conditions } from './Conditions';
import { Trackers } from './Trackers';

/** A sheet's trackers and conditions. */
export const SheetTrackers = forSheet<{ except?: readonly string[] }>(function SheetTrackers({
  view: { log },
  except,
}) {
  return (
    <>
      <Trackers log={log} except={except} />
      <Conditions log={log} />
    </>
  );
});

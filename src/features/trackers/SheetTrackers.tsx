import { forSheet } from '../shell/for-sheet';
import { Conditions } from './Conditions';
import { Trackers } from './Trackers';

/** A sheet's trackers, those of its table, and its conditions. */
export const SheetTrackers = forSheet<{ except?: readonly string[] }>(function SheetTrackers({
  view: { log, home },
  except,
}) {
  return (
    <>
      <Trackers log={log} except={except} />
      <Trackers log={home} quiet />
      <Conditions log={log} />
    </>
  );
});

import { trackersOf } from '../../engine/trackers/model';
import { isGm } from '../../log/table';
import { emptyView } from '../../log/view';
import { useLogs, useView } from '../../store/logs';
import { useCanEdit } from '../../store/roles';

/** The trackers of a sheet or of a table, and whether this device may only read them. A table's are the GM's. */
export function useTrackers(log: string) {
  const view = useView(log) ?? emptyView(log, log);
  const device = useLogs((logs) => logs.device);
  const ownsSheet = useCanEdit(view);
  const locked = view.table ? !isGm(view.table, device) : !ownsSheet;
  return { trackers: trackersOf(view.sheet ?? view.table ?? {}), locked, onTable: view.table !== undefined };
}

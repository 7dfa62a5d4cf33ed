import { isGm } from '../log/table';
import type { View } from '../log/view';
import { useLogs, viewOf } from './logs';

/** The interface keeps players to their own sheets. The GM, or the only device, can change any. */
export function mayEdit({ home, log }: Pick<View, 'home' | 'log'>): boolean {
  const { device } = useLogs.getState();
  const table = viewOf(home)?.table;
  if (!table || isGm(table, device) || viewOf(log)?.sheet?.hidden) return true;
  return table.players.some((one) => one.device === device && one.sheet === log);
}

export const useCanEdit = (view: View) => useLogs(() => mayEdit(view));

/** Whether a table is shared, with this device as its GM. */
export const isHost = (table: string) => viewOf(table)?.table?.gm === useLogs.getState().device;

export function useIsGm(id: string): boolean {
  return useLogs(({ views, device }) => {
    const table = views.get(id)?.table;
    return !table || isGm(table, device);
  });
}

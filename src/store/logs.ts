import { create } from 'zustand';
import { loadFirstTabs, loadGames } from '../engine/games';
import type { View } from '../log/view';

interface Logs {
  ready: boolean;
  device: string;
  views: ReadonlyMap<string, View>;
  /** This device's own data, by key. */
  local: ReadonlyMap<string, unknown>;
}

/** What the screens read. It is a view of the database, and keeps nothing by itself. */
export const useLogs = create<Logs>(() => ({ ready: false, device: '', views: new Map(), local: new Map() }));

export const useView = (log: string | undefined) => useLogs(({ views }) => views.get(log ?? ''));

export const viewOf = (log: string) => useLogs.getState().views.get(log);

export function publish(changed: readonly View[]): void {
  if (!changed.length) return;
  const views = new Map(useLogs.getState().views);
  for (const view of changed) views.set(view.log, view);
  useLogs.setState({ views });
}

/** A snapshot can be on screen before the games of the others have loaded. This loads those of some, or of all. */
export const loadGamesOf = (
  views: Iterable<View | undefined> = useLogs.getState().views.values(),
  load: typeof loadFirstTabs = loadGames,
) => load([...views].flatMap((view) => view?.sheet?.system ?? []));

/** The games that users wrote, as this device's tables and sheets hold them. */
export const gamesInUse = () =>
  [...useLogs.getState().views.values()].flatMap(({ sheet, table }) =>
    (sheet ?? table)?.deleted ? [] : (sheet?.source ?? table?.games ?? []),
  );

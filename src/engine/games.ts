import type { Game } from './game';
import type { Sheet } from './sheet';

type Loader = () => Promise<Game>;

const loaders = new Map<string, Loader>();
const loaded = new Map<string, Game>();

/** The app hands over its games here, so that no layer below it imports one. */
export function provideGames(games: Record<string, Loader>): void {
  for (const [id, load] of Object.entries(games)) loaders.set(id, load);
}

export const gameIds = () => [...loaders.keys()];

/** Loads enough of these games for a sheet's first tab. An id that this build does not know is passed over. */
export async function loadFirstTabs(ids: readonly string[]): Promise<void> {
  const missing = [...new Set(ids)].filter((id) => !loaded.has(id));
  await Promise.all(
    missing.map((id) =>
      loaders
        .get(id)?.()
        .then((game) => loaded.has(id) || loaded.set(id, game)),
    ),
  );
}

async function loadMore(id: string): Promise<void> {
  const game = loaded.get(id);
  const rest = await game?.more?.();
  if (game && rest && loaded.get(id) === game) loaded.set(id, { ...game, ...rest.more, more: undefined });
}

/** Loads these games whole, or all of them. */
export async function loadGames(ids: readonly string[] = gameIds()): Promise<void> {
  await loadFirstTabs(ids);
  await Promise.all([...new Set(ids)].map(loadMore));
}

export const findGame = (id: unknown) => loaded.get(String(id));

/** What lists games calls `loadGames` first. */
export const loadedGames = () => gameIds().flatMap((id) => findGame(id) ?? []);

export function gameOf(sheet: Sheet): Game {
  const game = findGame(sheet.system);
  if (!game) throw new Error(`A sheet is in use before its game has loaded: ${sheet.system}`);
  return game;
}

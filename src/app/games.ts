import type { Game } from '../engine/game';
import type { GameSource } from '../engine/game-source';
import { provideGameFiles, provideGames } from '../engine/games';

type Registry = Record<string, () => Promise<{ game: Game } | { default: string }>>;

/** The registry. A game is a folder of `src/games/` and a line here, and loads when a sheet needs it. */
export const GAMES: Registry = {
  infierno: () => import('../games/infierno/game'),
  eclipse: () => import('../games/eclipse/game'),
  brp: () => import('../games/brp/game'),
  armour: () => import('../games/armour/game'),
  dnd5e: () => import('../games/dnd5e/game.yaml?raw'),
  fate: () => import('../games/fate/game.yaml?raw'),
  blades: () => import('../games/blades/game.yaml?raw'),
  free: () => import('../games/free/game.yaml?raw'),
};

/** Hands the games to the layers below. `beside` loads what else a game needs, which is its texts. */
export function provideAllGames(
  inUse: () => readonly GameSource[],
  beside?: (id: string) => Promise<void>,
): void {
  const loadReader = async () => (await Promise.all([import('./game-files'), beside?.('game-file')]))[0];
  for (const [id, load] of Object.entries(GAMES)) {
    const loadGame = async () => {
      const [module] = await Promise.all([load(), beside?.(id)]);
      return 'game' in module ? module.game : (await loadReader()).includedGame(id, module.default);
    };
    provideGames({ [id]: loadGame });
  }
  provideGameFiles({ inUse, load: async (source) => (await loadReader()).ownGame(source) });
}

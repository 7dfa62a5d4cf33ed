/** The registry. A game is a folder of `src/games/` and a line here, and loads when a sheet needs it. */
export const GAMES = {
  infierno: () => import('../games/infierno/game'),
  eclipse: () => import('../games/eclipse/game'),
  brp: () => import('../games/brp/game'),
  armour: () => import('../games/armour/game'),
};

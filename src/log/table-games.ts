import { factKind, word } from '../engine/fact';
import { gameSourceSchema, type GameSource } from '../engine/game-source';

export interface WithGames {
  /** The latest edition of each game that was written for this table. */
  games?: readonly GameSource[];
}

export const gameAdded = factKind(
  'table.game',
  { source: gameSourceSchema },
  (table: WithGames, { source }) => {
    table.games = [...(table.games ?? []).filter(({ family }) => family !== source.family), source];
  },
  2,
);

/** Its sheets keep it, since each carries its own. */
export const gameRemoved = factKind(
  'table.gameRemoved',
  { family: word },
  (table: WithGames, { family }) => {
    table.games = table.games?.filter((source) => source.family !== family);
  },
  2,
);

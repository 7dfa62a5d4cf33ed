import type { Game } from '../engine/game';
import { isGenuine, readIncludedGame, readOwnGame, type Reading } from '../engine/game-file/read-game';
import type { GameSource } from '../engine/game-source';
import { addGameTexts } from '../ui/i18n/game-texts';

function gameIn(reading: Reading): Game | undefined {
  if ('mistake' in reading) return undefined;
  addGameTexts(reading.game);
  return reading.game;
}

export function includedGame(id: string, text: string): Game {
  const game = gameIn(readIncludedGame(id, text));
  if (!game) throw new Error(`The included game ${id} has a mistake.`);
  return game;
}

/** A faulty game from another device gives nothing, and only its own sheets are then unreadable. */
export const ownGame = (source: GameSource) => (isGenuine(source) ? gameIn(readOwnGame(source)) : undefined);

import * as v from 'valibot';
import { factKind, word } from './fact';
import { gameSourceSchema } from './game-source';
import { findGame } from './games';
import { newSheet } from './profile';
import type { Sheet } from './sheet';

/**
 * Moves a sheet to another edition of its game. Every count, flag and field stays, even those that the new edition
 * has no use for, so nothing is lost and what another device records meanwhile still counts.
 */
export const adopted = factKind(
  'game.adopt',
  { game: word, source: v.optional(gameSourceSchema) },
  (sheet: Sheet, fact) => {
    const game = findGame(fact.game);
    if (!game?.source || game.source.family !== sheet.source?.family) return;
    const fresh = newSheet(game, sheet);
    Object.assign(sheet, {
      system: game.id,
      source: game.source,
      profile: { ...sheet.profile, ...fresh.profile },
      count: { ...fresh.count, ...sheet.count },
      flag: { ...fresh.flag, ...sheet.flag },
    });
  },
  2,
);

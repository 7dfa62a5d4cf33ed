import type { Messages } from '@lingui/core';
import type { ComponentType } from 'react';
import { gamesInUse, loadGamesOf } from '../store/logs';
import { provideDialogs } from '../ui/dialogs';
import { languagesIn, needTexts, setLanguage } from '../ui/i18n/catalogs';
import { provideAllGames } from './games';

const CORE_TEXTS = import.meta.glob<{ messages: Messages }>([
  '../**/locales/core*.po',
  '!../games/**',
  '!**/game-file/**',
]);
const GAME_TEXTS = import.meta.glob<{ messages: Messages }>([
  '../games/*/locales/core*.po',
  '../engine/game-file/locales/core*.po',
]);
const DIALOGS = import.meta.glob<{ dialogs: Record<string, ComponentType> }>('../features/*/dialogs.ts');

export const LANGUAGES = languagesIn(CORE_TEXTS);

/** Loads a screen or dialog with all that it may need: the rest of the texts, and the game of every sheet. */
export async function loadFeature<T>(code: Promise<T>): Promise<T> {
  const texts = import('./extra-texts').then(({ EXTRA_TEXTS }) => needTexts(EXTRA_TEXTS));
  return (await Promise.all([code, texts, loadGamesOf()]))[0];
}

/** Hands the games and the dialogs to the layers below, and loads an open sheet's texts in one language. */
export async function setUp(language: string): Promise<void> {
  provideAllGames(gamesInUse, (id) =>
    needTexts(Object.fromEntries(Object.entries(GAME_TEXTS).filter(([path]) => path.includes(`/${id}/`)))),
  );
  provideDialogs(async (feature) => {
    const code = DIALOGS[`../features/${feature}/dialogs.ts`]?.();
    return code ? (await loadFeature(code)).dialogs : {};
  });
  await Promise.all([setLanguage(language), needTexts(CORE_TEXTS)]);
}

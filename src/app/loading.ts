import type { Messages } from '@lingui/core';
import type { ComponentType } from 'react';
import { provideGames } from '../engine/games';
import { loadGamesOf } from '../store/logs';
import { provideDialogs } from '../ui/dialogs';
import { languagesIn, needTexts, setLanguage } from '../ui/i18n/catalogs';
import { GAMES } from './games';

const CORE_TEXTS = import.meta.glob<{ messages: Messages }>(['../**/locales/core*.po', '!../games/**']);
const GAME_TEXTS = import.meta.glob<{ messages: Messages }>('../games/*/locales/core*.po');
const DIALOGS = import.meta.glob<{ dialogs: Record<string, ComponentType> }>('../features/*/dialogs.ts');

export const LANGUAGES = languagesIn(CORE_TEXTS);

/** Loads a screen or dialog with all that it may need: the rest of the texts, and the game of every sheet. */
export async function loadFeature<T>(code: Promise<T>): Promise<T> {
  const texts = import('./extra-texts').then(({ EXTRA_TEXTS }) => needTexts(EXTRA_TEXTS));
  return (await Promise.all([code, texts, loadGamesOf()]))[0];
}

/** Hands the games and the dialogs to the layers below, and loads an open sheet's texts in one language. */
export async function setUp(language: string): Promise<void> {
  for (const [id, load] of Object.entries(GAMES)) {
    const texts = Object.fromEntries(Object.entries(GAME_TEXTS).filter(([path]) => path.includes(`/${id}/`)));
    provideGames({ [id]: async () => (await Promise.all([load(), needTexts(texts)]))[0].game });
  }
  provideDialogs(async (feature) => {
    const code = DIALOGS[`../features/${feature}/dialogs.ts`]?.();
    return code ? (await loadFeature(code)).dialogs : {};
  });
  await Promise.all([setLanguage(language), needTexts(CORE_TEXTS)]);
}

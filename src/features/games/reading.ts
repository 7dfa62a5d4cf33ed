import type { Mistake } from '../../engine/game-file/parsing';
import { readOwnGame, type Reading } from '../../engine/game-file/read-game';
import type { Text } from '../../ui/i18n/text';

let editions = 0;

/** Reads a text under names of its own, so that trying it out changes no label of the game in play. */
export const readDraft = (text: string): Reading =>
  readOwnGame({ id: 'draft', family: 'draft', edition: ++editions, text });

export function describeMistake(t: Text, { line, cause, suggestion }: Mistake): string {
  const said = t('gameFile.line', { line, cause: t.note(cause) });
  return suggestion ? `${said} ${t('gameFile.didYouMean', { name: suggestion })}` : said;
}

export const editorRoute = (draft: string) => `#/game/${draft}`;

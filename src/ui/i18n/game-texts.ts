import type { Game } from '../../engine/game';
import { languages } from './catalogs';
import { addTexts, hasText } from './translate';

const newest = new Map<string, number>();

/** Adds the texts of a game from a file. An older edition, loaded for its history, only fills gaps. */
export function addGameTexts({ texts, source }: Game): void {
  const isOld = source !== undefined && source.edition < (newest.get(source.family) ?? 0);
  if (source && !isOld) newest.set(source.family, source.edition);
  for (const language of languages()) {
    const messages = Object.entries(texts?.(language) ?? {}).filter(
      ([key]) => !isOld || !hasText(language, key),
    );
    addTexts(language, Object.fromEntries(messages));
  }
}

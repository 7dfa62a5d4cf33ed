import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const TEXTS = /(?:(?:games|engine)\/([\w-]+)\/)?locales\/(core|extra)[\w-]*\.([\w-]+)\.po$/;

/** A language has one file for an open sheet's texts, one for each game's, and one for all the rest. */
export function textsChunk(id) {
  const [, game, tier, language] = TEXTS.exec(id) ?? [];
  return tier ? `${tier === 'core' ? (game ?? tier) : tier}.${language}` : null;
}

/** Writes which files each game and each language's texts came to, for `sizes.mjs`. */
export const listChunks = () => ({
  name: 'list-chunks',
  writeBundle({ dir }, bundle) {
    const withImports = (file) => [file, ...(bundle[file].imports ?? []).flatMap(withImports)];
    const list = { games: {}, texts: {} };
    for (const { fileName, moduleIds = [] } of Object.values(bundle)) {
      for (const id of moduleIds) {
        const [, game] = /src\/games\/([\w-]+)\/game\.ts$/.exec(id) ?? [];
        if (game) list.games[game] = withImports(fileName);
        const [part, language] = textsChunk(id)?.split('.') ?? [];
        if (part) (list.texts[language] ??= {})[part] = withImports(fileName);
      }
    }
    writeFileSync(join(dir, '../chunks.json'), JSON.stringify(list));
  },
});

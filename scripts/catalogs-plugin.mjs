import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './fresh.mjs';

const CATALOGS = 'virtual:catalogs';
const FILE = /(?:(?:games|engine(?=\/game-file))\/([\w-]+)\/)?locales\/(core|extra)[\w-]*\.([\w-]+)\.po$/;

/** By `<part>.<language>`: an open sheet's texts are the part `core`, a game's are its own, and the rest `extra`. */
function partsOf() {
  const files = readdirSync(join(ROOT, 'src'), { recursive: true })
    .map((file) => `/src/${file.replaceAll('\\', '/')}`)
    .filter((file) => FILE.test(file))
    .sort();
  const parts = {};
  for (const language of new Set(files.map((file) => FILE.exec(file)[3]))) {
    for (const english of files.filter((file) => file.endsWith('.en.po'))) {
      const [, game, tier] = FILE.exec(english);
      const own = english.replace(/en\.po$/, `${language}.po`);
      (parts[`${tier === 'core' ? (game ?? tier) : tier}.${language}`] ??= []).push(
        files.includes(own) ? own : english,
      );
    }
  }
  return parts;
}

/** Joins the `.po` files that load together, so that the first JavaScript names a dozen files and not a hundred. */
export const joinCatalogs = () => ({
  name: 'join-catalogs',
  resolveId: (id) => (id.startsWith(CATALOGS) ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith(`\0${CATALOGS}`)) return undefined;
    const parts = partsOf();
    const files = parts[id.split('/')[1]];
    if (!files)
      return `export default { ${Object.keys(parts).map((part) => `'${part}.po': () => import('${CATALOGS}/${part}')`)} };`;
    const imports = files.map((file, n) => `import { messages as m${n} } from '${file}';`);
    return `${imports.join('\n')}\nexport const messages = { ${files.map((_, n) => `...m${n}`)} };`;
  },
});

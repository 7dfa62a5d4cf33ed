import { readdirSync, writeFileSync } from 'node:fs';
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

/** Writes which files each coded game and each language's texts came to, for `sizes.mjs`. */
export const listChunks = () => ({
  name: 'list-chunks',
  writeBundle({ dir }, bundle) {
    const withImports = (file) => reachable(file, (one) => bundle[one].imports);
    const circling = Object.keys(bundle).find((file) =>
      bundle[file].imports?.flatMap(withImports).includes(file),
    );
    if (circling)
      this.error(`Built files import each other, so some would run too early: ${bundle[circling].name}`);
    const list = { games: {}, texts: {} };
    for (const { fileName, moduleIds = [] } of Object.values(bundle)) {
      for (const id of moduleIds) {
        const [, game] = /src\/games\/([\w-]+)\/game\.ts$/.exec(id) ?? [];
        if (game) list.games[game] = withImports(fileName);
        const [, part, language] = /virtual:catalogs\/([\w-]+)\.([\w-]+)$/.exec(id) ?? [];
        if (part) (list.texts[language] ??= {})[part] = withImports(fileName);
      }
    }
    writeFileSync(join(dir, '../chunks.json'), JSON.stringify(list));
  },
});

const HEAVY = /node_modules\/(yaml|yjs|qr|papaparse|dexie|chardet|read-excel-file|@noble)\//;
const PART_OF = {
  lib0: 'yjs',
  '@hocuspocus': 'yjs',
  'y-protocols': 'yjs',
  '@scure': '@noble',
  jsep: 'yaml',
  '@tanstack': 'screens',
};
/** What a sheet's first tab may need, besides the first JavaScript. */
const FIRST_TAB = /src\/games\/[\w-]+\/game\.ts$|features\/armour\/Body\.tsx$/;

function reachable(id, next, found = new Set()) {
  if (!found.has(id)) for (const other of (found.add(id), next(id))) reachable(other, next, found);
  return [...found];
}

/**
 * A hundred small files compress badly. The code that loads on demand is joined by layer, and by which heavy
 * libraries it needs, so that no dialog waits for a library that it does not use.
 */
export function chunkOf(id, graph) {
  const [, folder] = /\/src\/(engine|log|storage|sync|store|ui|features)\/.*\.(?:tsx?|css)$/.exec(id) ?? [];
  const [, library] = /.*node_modules\/(@[\w-]+|[\w-]+)\//.exec(id) ?? [];
  // A library that stayed in the file of the dialog that uses it would make a circle with the joined code.
  if (library === 'dexie' || id.includes('qr/decode')) return null;
  if (library && library !== 'lucide-react') return PART_OF[library] ?? library;
  if (!folder && !library) return null;
  if (reachable(id, (one) => graph.getModuleInfo(one)?.importers ?? []).some((one) => FIRST_TAB.test(one)))
    return null;
  const needs = reachable(id, (one) => graph.getModuleInfo(one)?.importedIds ?? []).flatMap(
    (one) => HEAVY.exec(one)?.[1] ?? [],
  );
  const layer = !folder || folder === 'ui' || folder === 'features' ? 'screens' : 'logic';
  return needs.includes('dexie') ? null : [layer, ...new Set(needs.sort())].join('-');
}

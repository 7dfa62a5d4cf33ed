import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The libraries that few screens need. The reader of game files counts with the one that it stands on. */
const HEAVY = {
  yaml: /node_modules\/(yaml|jsep)\/|src\/engine\/game-file\//,
  yjs: /node_modules\/(yjs|lib0|y-protocols|@hocuspocus|@lifeomic)\//,
  csv: /node_modules\/papaparse\//,
  qr: /node_modules\/qr\/index/,
};
/** These are fetched at the moment that they are needed, each by itself. */
const APART = /node_modules\/(dexie\/|qr\/decode|chardet\/|workbox-window\/)/;
const WORKBOOK = /node_modules\/(read-excel-file|fflate)\//;
/** What a sheet's first tab may need, besides the first JavaScript. */
const FIRST_TAB =
  /src\/games\/[\w-]+\/game\.ts$|features\/(armour\/Body\.tsx|keypad\/outcomes\.ts|shell\/StorageFault\.tsx)$/;
const SCREENS = /src\/(ui|features)\/|node_modules\/(lucide-react|virtua)\//;
const LOGIC = /src\/(engine|log|storage|sync|store)\/.*\.ts$|node_modules\//;

/** These are only ever wanted together. */
const JOINED = {
  'logic-qr': 'sharing',
  'screens-qr': 'sharing',
  'screens-yjs': 'sharing',
  'screens-yjs-qr': 'sharing',
  'logic-csv': 'screens-csv',
};

function reachable(id, next, found = new Set()) {
  if (!found.has(id)) for (const other of (found.add(id), next(id))) reachable(other, next, found);
  return [...found];
}

/**
 * A hundred small files compress badly. The code that loads on demand is joined by layer, and by which heavy
 * libraries it needs, so that no dialog waits for a library that it does not use.
 */
export function chunkOf(id, graph) {
  if (WORKBOOK.test(id)) return 'workbook';
  const layer = SCREENS.test(id) ? 'screens' : LOGIC.test(id) ? 'logic' : undefined;
  const users = reachable(id, (one) => graph.getModuleInfo(one)?.importers ?? []);
  const used = reachable(id, (one) => graph.getModuleInfo(one)?.importedIds ?? []);
  if (!layer || id.endsWith('.po') || used.some((one) => APART.test(one))) return null;
  if (users.some((one) => FIRST_TAB.test(one))) return null;
  const needs = Object.keys(HEAVY).filter((name) => used.some((one) => HEAVY[name].test(one)));
  const name = [layer, ...needs].join('-');
  return JOINED[name] ?? name;
}

const withImports = (bundle, file) => reachable(file, (one) => bundle[one].imports);

/** Which files each coded game and each language's texts came to. */
function filesByPart(bundle) {
  const list = { games: {}, texts: {} };
  for (const { fileName, moduleIds = [] } of Object.values(bundle)) {
    for (const id of moduleIds) {
      const [, game] = /src\/games\/([\w-]+)\/game\.ts$/.exec(id) ?? [];
      if (game) list.games[game] = withImports(bundle, fileName);
      const [, part, language] = /virtual:catalogs\/([\w-]+)\.([\w-]+)$/.exec(id) ?? [];
      if (part) (list.texts[language] ??= {})[part] = withImports(bundle, fileName);
    }
  }
  return list;
}

/** Writes that list for `sizes.mjs`. */
export const listChunks = () => ({
  name: 'list-chunks',
  writeBundle({ dir }, bundle) {
    const circling = Object.keys(bundle).find((file) =>
      bundle[file].imports?.some((one) => withImports(bundle, one).includes(file)),
    );
    if (circling)
      this.error(`Built files import each other, so some would run too early: ${bundle[circling].name}`);
    writeFileSync(join(dir, '../chunks.json'), JSON.stringify(filesByPart(bundle)));
  },
});

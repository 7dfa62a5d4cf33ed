import { createCompilationErrorMessage, createCompiledCatalog, getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';

const CATALOGS = 'virtual:catalogs';
const PATH = /(?:(?:games|engine(?=\/game-file))\/([\w-]+)\/)?locales\/(core|extra)[\w-]*\.\{locale\}$/;

/** An open sheet's texts are the part `core`, a game's are its own, and the rest are `extra`. */
function partOf({ path }) {
  const [, game, tier] = PATH.exec(path);
  return tier === 'core' ? (game ?? tier) : tier;
}

async function compile(config, catalogs, language) {
  const read = await Promise.all(catalogs.map((catalog) => catalog.getTranslations(language, config)));
  const texts = Object.assign({}, ...read.map(({ messages }) => messages));
  const { source, errors } = createCompiledCatalog(language, texts, { namespace: 'json' });
  if (errors.length) throw new Error(createCompilationErrorMessage(language, errors));
  return JSON.parse(source).messages;
}

const literal = (value) => `JSON.parse(${JSON.stringify(JSON.stringify(value))})`;

/** Joins the `.po` files that load together, so that the first JavaScript names a dozen files and not a hundred. */
export const joinCatalogs = () => ({
  name: 'join-catalogs',
  resolveId: (id) => (id.startsWith(CATALOGS) ? `\0${id}` : undefined),
  async load(id) {
    if (!id.startsWith(`\0${CATALOGS}`)) return undefined;
    const config = getConfig();
    const all = await getCatalogs(config);
    const [part, language] = id.split('/')[1]?.split('.') ?? [];
    if (!part) {
      const names = [...new Set(all.map(partOf))].flatMap((one) =>
        config.locales.map((to) => `${one}.${to}`),
      );
      return `export default { ${names.map((name) => `'${name}.po': () => import('${CATALOGS}/${name}')`)} };`;
    }
    const catalogs = all.filter((catalog) => partOf(catalog) === part);
    for (const catalog of catalogs)
      for (const to of config.locales) this.addWatchFile(catalog.getFilename(to));
    const english = await compile(config, catalogs, config.sourceLocale);
    const keys = Object.keys(english);
    if (!language) return `export default ${literal(keys)};`;
    const messages = await compile(config, catalogs, language);
    if (part !== 'extra') return `export const messages = ${literal(messages)};`;
    // A fifth of the largest part is its keys, so every language shares one list of them.
    return `import keys from '${CATALOGS}/${part}';
      const texts = ${literal(keys.map((key) => messages[key]))};
      export const messages = Object.fromEntries(keys.map((key, n) => [key, texts[n]]));`;
  },
});

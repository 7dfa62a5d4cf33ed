import { join } from 'node:path';
import { build } from 'vite';
import { filesByPart } from './chunks-plugin.mjs';
import { ROOT } from './fresh.mjs';

const chunksOf = (bundle) => Object.values(bundle).filter(({ type }) => type === 'chunk');

/** The code of `head-start.ts`, told which files a sheet of each game needs in each language. */
async function headStart(bundle) {
  const { games, texts } = filesByPart(bundle);
  const entry = chunksOf(bundle).find(({ isEntry }) => isEntry);
  const inPage = [entry.fileName, ...entry.imports];
  const parts = Object.entries(texts).flatMap(([language, byPart]) =>
    ['core', ...Object.keys(games)].map((part) => [`${part}.${language}`, byPart[part]]),
  );
  const files = [...Object.entries(games), ...parts].map(([name, list]) => [
    name,
    list.filter((file) => !inPage.includes(file)),
  ]);
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    define: { __FIRST_FILES__: JSON.stringify(Object.fromEntries(files)) },
    build: {
      write: false,
      lib: { entry: join(ROOT, 'src/store/head-start.ts'), formats: ['iife'], name: 'headStart' },
    },
  });
  return output[0].code;
}

/** The aids to a cold start. `docs/performance.md` has the reasons. */
export const quickStart = () => ({
  name: 'quick-start',
  apply: 'build',
  async transformIndexHtml(page, { bundle }) {
    // A script after a style sheet would wait for it.
    const script = `<script>${await headStart(bundle)}</script>`;
    // Dexie runs only after the first paint, but it is fetched with the page: no tap may need the network.
    const { fileName } = chunksOf(bundle).find(({ name }) => name === 'database');
    const attrs = { rel: 'modulepreload', crossorigin: true, href: `./${fileName}` };
    return {
      html: page.replace('</title>', (end) => end + script),
      tags: [{ tag: 'link', attrs, injectTo: 'head' }],
    };
  },
  // V8's hint to compile a whole file at once, so that its code cache also holds what drawing a sheet calls.
  // It counts only at the very top, where Vite puts its own list of chunks.
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const entry = chunksOf(bundle).find(({ isEntry }) => isEntry);
      entry.code = `//# allFunctionsCalledOnLoad\n${entry.code}`;
    },
  },
});

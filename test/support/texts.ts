import { formatter } from '@lingui/format-po';
import { readdirSync, readFileSync } from 'node:fs';
import { languages, loadLanguage, needTexts } from '../../src/ui/i18n/catalogs';

const po = formatter({ explicitIdAsDefault: true });

/** Every `.po` file under a folder, as its translators wrote it. */
export const catalogsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.po'))
    .map((file) => {
      const path = `${folder}/${file.replaceAll('\\', '/')}`;
      const [, tier, language] = /(core|extra)[\w-]*\.([\w-]+)\.po$/.exec(path);
      const parsed = Object.entries(po.parse(readFileSync(path, 'utf8'), {}));
      return {
        path,
        tier,
        language,
        texts: Object.fromEntries(parsed.map(([key, { translation }]) => [key, translation])),
      };
    });

export const CATALOGS = catalogsIn('src');

/** Loads these files in every language. Outside a build Lingui compiles each text as it is used. */
export async function loadTexts(catalogs = CATALOGS) {
  await needTexts(
    Object.fromEntries(catalogs.map(({ path, texts }) => [path, async () => ({ messages: texts })])),
  );
  await Promise.all(languages().map(loadLanguage));
}

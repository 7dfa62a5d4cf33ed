import type { Messages } from '@lingui/core';
import { addTexts } from './translate';

/** Loaders of `.po` files in every language, by path, as `import.meta.glob` gives them. */
export type Catalogs = Record<string, () => Promise<{ messages: Messages }>>;

const LANGUAGE = /[\w-]+(?=\.po$)/;

const needed = new Set<Catalogs>();
const loaded = new Set<string>();
let current = 'en';

/** Each English file has its like in the other languages, and stands in where that is missing. */
async function load(catalogs: Catalogs, language: string): Promise<void> {
  const due = Object.keys(catalogs).filter((path) => path.endsWith('.en.po') && !loaded.has(language + path));
  const loadOne = async (path: string) => {
    const file = await (catalogs[path.replace(LANGUAGE, language)] ?? catalogs[path])?.();
    addTexts(language, file?.messages ?? {});
    loaded.add(language + path);
  };
  await Promise.all(due.map(loadOne));
}

/** Loads these texts in the current language, and in any other that is chosen later. */
export function needTexts(catalogs: Catalogs): Promise<void> {
  needed.add(catalogs);
  return load(catalogs, current);
}

/** Loads, in this language, every text that has been needed so far. */
export async function loadLanguage(language: string): Promise<void> {
  await Promise.all([...needed].map((catalogs) => load(catalogs, language)));
}

export async function setLanguage(language: string): Promise<string> {
  await loadLanguage((current = language));
  return language;
}

export const languagesIn = (catalogs: Catalogs) =>
  [...new Set(Object.keys(catalogs).flatMap((path) => LANGUAGE.exec(path) ?? []))].sort();

/** A language exists once it has a `.po` file. */
export const languages = () => languagesIn(Object.assign({}, ...needed));

import type { Messages } from '@lingui/core';
import { addTexts } from './translate';

/** Loaders of `.po` files in every language, by path. */
export type Catalogs = Record<string, () => Promise<{ messages: Messages }>>;

const LANGUAGE = /[\w-]+(?=\.po$)/;

const needed = new Set<Catalogs>();
const loaded = new Set<string>();
let current = 'en';

async function load(catalogs: Catalogs, language: string): Promise<void> {
  const due = Object.entries(catalogs).filter(
    ([path]) => path.endsWith(`.${language}.po`) && !loaded.has(path),
  );
  await Promise.all(
    due.map(async ([path, loadFile]) => {
      addTexts(language, (await loadFile()).messages);
      loaded.add(path);
    }),
  );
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

// The build puts this in the page itself, where it runs while the app's code is still on its way.
import { readWithoutDexie } from '../storage/first-read';
import { lastOpening } from './opening';

/** The files of each coded game, and of its texts in each language. */
declare const __FIRST_FILES__: Record<string, string[]>;

declare global {
  interface Window {
    firstRead?: ReturnType<typeof readWithoutDexie>;
  }
}

window.firstRead = readWithoutDexie();
// The app reads again, and reports a fault.
window.firstRead.catch(() => undefined);

const { language, game = '' } = lastOpening();
const files = __FIRST_FILES__;
for (const href of [`core.${language}`, game, `${game}.${language}`].flatMap((part) => files[part] ?? []))
  document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));

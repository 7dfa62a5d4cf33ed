// The build puts this in the page itself, where it runs while the app's code is still on its way.
import { readWithoutDexie } from '../storage/first-read';

declare global {
  interface Window {
    firstRead?: ReturnType<typeof readWithoutDexie>;
  }
}

/** Asking for it sets the browser opening it. Reading it here would hold up the page until that is done. */
const openLocalStorage = async () => window.localStorage;

window.firstRead = readWithoutDexie();
// The app reports denied storage.
void Promise.allSettled([window.firstRead, openLocalStorage()]);

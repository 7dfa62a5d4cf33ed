import * as v from 'valibot';

/**
 * Plain http:// has no service worker, and the laptop that serves the app may leave in mid-session. This fetches
 * every screen while it is there: into the browser's cache, and where that is supported into the page's modules.
 */
export async function preloadEverything(): Promise<void> {
  const files = v.parse(v.array(v.string()), await (await fetch('./assets.json')).json());
  const preload = async (href: string) => {
    await (await fetch(href)).blob();
    if (!href.endsWith('.js')) return;
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  };
  await Promise.all(files.map((file) => preload(`./${file}`)));
}

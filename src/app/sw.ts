/// <reference lib="webworker" />
import { cacheNames, clientsClaim } from 'workbox-core';
import { getCacheKeyForURL, precacheAndRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';

declare const self: ServiceWorkerGlobalScope;

const ASSETS = `${self.registration.scope}assets/`;
const RETIRED = `retired-${self.registration.scope}`;

/** A tab that has not accepted the update still runs the last build, and loads its screens on demand. */
async function keepRetiredAssets(): Promise<void> {
  await caches.delete(RETIRED);
  const [precache, retired] = await Promise.all([caches.open(cacheNames.precache), caches.open(RETIRED)]);
  for (const request of await precache.keys()) {
    if (!request.url.startsWith(ASSETS) || getCacheKeyForURL(request.url)) continue;
    const response = await precache.match(request);
    if (response) await retired.put(request, response);
  }
}

// Everything is answered from the cache, so start-up never waits on the network.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/./] });
registerRoute(
  ({ url }) => url.href.startsWith(ASSETS),
  async ({ request }) => (await caches.match(request.url, { cacheName: RETIRED })) ?? fetch(request),
);
clientsClaim();

self.addEventListener('install', (event) => event.waitUntil(keepRetiredAssets()));
self.addEventListener('message', (event) => {
  // A page of release 1 asks in its own words.
  if (event.data?.type === 'SKIP_WAITING' || event.data === 'take-over') void self.skipWaiting();
});

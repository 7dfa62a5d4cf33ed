import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './fresh.mjs';

export const NOTICES = 'licences.json';

/** The service worker is built apart, so Vite's list lacks its packages. */
const WORKER_PACKAGES = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies'];

function noticeIn(folder) {
  const read = (file) => readFileSync(join(ROOT, folder, file), 'utf8');
  const { name, version, license } = JSON.parse(read('package.json'));
  return { name, version, identifier: license, text: read('LICENSE').trim() };
}

/** Some MIT packages are published without their licence's file. */
function withText(notice, own) {
  if (notice.text) return notice;
  if (notice.identifier !== 'MIT') throw new Error(`${notice.name} has no licence text.`);
  const [terms] = /Permission is hereby[^]*?\nSOFTWARE\./.exec(own.text.replaceAll('\r', ''));
  return { ...notice, text: `Copyright (c) the authors of ${notice.name}\n\n${terms}` };
}

/** Completes the licence notices that Vite gathers, with the app's own and the service worker's. */
export const completeNotices = () => ({
  name: 'complete-notices',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const gathered = JSON.parse(bundle[NOTICES].source);
      const missing = WORKER_PACKAGES.filter((name) => !gathered.some((notice) => notice.name === name));
      const added = missing.map((name) => noticeIn(`node_modules/${name}`));
      const own = noticeIn('.');
      bundle[NOTICES].source = JSON.stringify(
        [own, ...gathered, ...added].map((notice) => withText(notice, own)),
      );
    },
  },
});

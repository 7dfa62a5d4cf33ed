// Measures the two size budgets of the built app. Run directly, it fails past either.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { ROOT } from './fresh.mjs';

const read = (file) => readFileSync(join(ROOT, 'dist/app', file));
const kilobytes = (files) =>
  [...new Set(files)].reduce((total, file) => total + gzipSync(read(file)).length, 0) / 1000;
const found = (file, pattern) => [...read(file).toString().matchAll(pattern)].map(([, name]) => name);

export function sizes() {
  const first = found('index.html', /"\.\/([^"]+\.js)"/g);
  const precached = found('sw.js', /"url":"([^"]+)"/g);
  if (!first.length || !first.every((file) => precached.includes(file)))
    throw new Error('Cannot read the build.');
  // A sheet also needs one language's texts, and its game with that game's texts. The largest of each counts.
  const chunks = JSON.parse(read('../chunks.json'));
  const languages = Object.keys(chunks.texts);
  const choices = languages.flatMap((language) =>
    Object.entries(chunks.games).map(([id, files]) => [
      ...files,
      ...chunks.texts[language].core,
      ...chunks.texts[language][id],
    ]),
  );
  return [
    {
      what: 'JavaScript before a sheet is usable, kB gzipped',
      value: Math.max(...choices.map((files) => kilobytes(['index.html', ...first, ...files]))),
      limit: 145,
    },
    { what: 'Everything precached, kB gzipped', value: kilobytes([...precached, 'sw.js']), limit: 550 },
  ];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const { what, value, limit } of sizes()) {
    console.log(`${what}: ${value.toFixed(1)} (at most ${limit})`);
    if (value > limit) process.exitCode = 1;
  }
}

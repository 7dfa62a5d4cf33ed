import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { built, filesIn, installed, ROOT } from './fresh.mjs';

// A test runner or a shell may have set it, and Vite would then build React for development.
process.env.NODE_ENV = 'production';
const { build } = await import('vite');

// npm runs this script at the end of an install, so one that was typed by hand is not done again by `npm start`.
if (['ci', 'install'].includes(process.env.npm_command)) installed.write();

for (const config of ['vite.config.ts', 'vite.server.config.ts']) {
  await build({ root: ROOT, configFile: join(ROOT, config), logLevel: 'warn' });
}
for (const file of filesIn(join(ROOT, 'dist/app')).filter((name) => /\.(js|css|html|svg)$/.test(name))) {
  const content = readFileSync(file);
  writeFileSync(`${file}.gz`, gzipSync(content, { level: 9 }));
  writeFileSync(`${file}.br`, brotliCompressSync(content));
}
built.write();

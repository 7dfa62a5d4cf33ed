import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder, serve } from '../support/relay';
import { statusOf } from './support';

const PAGE = '<!doctype html><title>A page of more than a few bytes</title>';

async function site() {
  const app = scratchFolder();
  for (const name of ['index.html', 'old.js']) writeFileSync(join(app, name), PAGE);
  return { app, server: await serve({ app }) };
}

it('outlives a file that is removed while it runs', async () => {
  const { app, server } = await site();
  rmSync(join(app, 'old.js'));
  await expect(fetch(`${server.local}old.js`)).rejects.toThrow();
  expect(await statusOf(server)).toBe('ok');
});

it.each(['bytes=20-5', 'bytes=-5', 'bytes=3-9', 'lines'])(
  'sends the whole file for the range %s',
  async (range) => {
    const { server } = await site();
    const response = await fetch(server.local, { headers: { range } });
    expect([response.status, await response.text()]).toEqual([200, PAGE]);
  },
);

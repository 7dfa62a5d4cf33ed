import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { beforeEach, expect, it } from 'vitest';
import { Database } from '../../src/storage/database';
import { readWithoutDexie } from '../../src/storage/first-read';
import { DATABASE_NAME } from '../../src/storage/migrations';

beforeEach(() => Dexie.delete(DATABASE_NAME));

it('reads what Dexie stored', async () => {
  const [log, local] = [
    { log: 'ana', home: 'posse', count: 3, build: 'b' },
    { key: 'device', value: 'mine' },
  ];
  const db = new Database();
  await Promise.all([db.logs.put(log), db.local.put(local)]);
  db.close();
  expect(await readWithoutDexie()).toEqual([[log], [local]]);
});

it('creates no database', async () => {
  await expect(readWithoutDexie()).rejects.toMatchObject({ name: 'AbortError' });
  expect(await indexedDB.databases()).toEqual([]);
});

it('leaves an older database for its migrations', async () => {
  const old = new Dexie(DATABASE_NAME);
  old.version(0.5).stores({ logs: 'log', local: 'key' });
  await old.open();
  old.close();
  await expect(readWithoutDexie()).rejects.toMatchObject({ name: 'AbortError' });
  expect(await indexedDB.databases()).toEqual([{ name: DATABASE_NAME, version: 5 }]);
});

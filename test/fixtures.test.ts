import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { expect, it, vi } from 'vitest';
import { readBackup } from '../src/storage/backup';
import { readInvitation } from '../src/sync/invitation';
import { Device } from './support/device';
import { outlineOf } from './support/outline';
import { client, PATIENT, scratchFolder, serve } from './support/relay';

// These files were written by the release that froze format 1. They never change: a build that cannot open them is wrong.
const text = (name) => readFileSync(`test/fixtures/v1/${name}`, 'utf8');
const outlines = JSON.parse(text('outlines.json'));
const { entries } = JSON.parse(text('backup.json'));

const byId = (list) => Object.fromEntries(list.map((entry) => [entry.id, entry]));

function expectWhole(views, logs = Object.keys(outlines)) {
  expect([...views.keys()].sort()).toEqual(logs.toSorted());
  for (const log of logs) expect(outlineOf(views.get(log))).toMatchObject(outlines[log]);
}

it('opens the backup whole', () => {
  const backup = readBackup(text('backup.json'));
  expect([backup.quarantine, backup.invitations]).toEqual([
    [],
    [text('invitation.txt').trim().split('/').at(-1)],
  ]);
  expectWhole(new Device().receive(backup.entries).views);
});

it('opens the room that the invitation names in the relay data, whole but for the hidden sheet and private notes', async () => {
  const data = scratchFolder();
  copyFileSync('test/fixtures/v1/relay.sqlite', join(data, 'relay.sqlite'));
  const { table, key } = readInvitation(text('invitation.txt'));
  const isSecret = ({ log, action }) =>
    outlines[log].hidden || (action === 'notes' && outlines[log].privateNotes);
  const replica = await client(await serve({ data, limits: { idleDays: Infinity } }), key, 'late');
  await expect
    .poll(() => byId([...replica.held.values()]), PATIENT)
    .toEqual(byId(entries.filter((entry) => entry.table === table && !isSecret(entry))));
});

it('opens the database whole, with its key', async () => {
  const { version, stores } = JSON.parse(text('database.json'), (_, value) =>
    value?.bytes ? new Uint8Array(Buffer.from(value.bytes, 'base64')) : value,
  );
  const indexedDB = new IDBFactory();
  const opening = indexedDB.open('cicatriz', version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index, index);
      for (const row of rows) store.add(row);
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
  Object.assign((await import('dexie')).Dexie.dependencies, { indexedDB, IDBKeyRange });
  for (const name of ['document', 'window']) vi.stubGlobal(name, new EventTarget());

  await (await import('../src/store/start')).start();
  expectWhole((await import('../src/store/logs')).useLogs.getState().views);
  const { makeBackup } = await import('../src/store/import-export/exporting');
  const backup = readBackup((await makeBackup({}, { keys: true, secrets: true })).text);
  expect(byId(backup.entries)).toEqual(byId(entries));
  expect(backup.invitations.map(readInvitation)).toEqual([readInvitation(text('invitation.txt'))]);
});

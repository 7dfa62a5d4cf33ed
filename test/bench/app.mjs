import { join } from 'node:path';
import { runnerImport } from 'vite';
import { ROOT } from '../../scripts/fresh.mjs';
import { removeFolder } from '../support/server-process.mjs';
import { buildFloor, Phone } from './browser.mjs';

const importing =
  ({ backup, sheet }) =>
  async (page) => {
    await page.getByRole('button', { name: 'Import' }).click();
    await page
      .getByLabel('File')
      .setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer: Buffer.from(backup) });
    await page.getByRole('button', { name: 'Confirm' }).click();
    await page.getByRole('button', { name: /^Campaign/ }).waitFor();
    await page.evaluate((log) => void (location.hash = `#/sheet/${log}`), sheet);
    await page.getByText('Saved', { exact: true }).waitFor();
  };

const stocking =
  ({ creatures }) =>
  async (page) => {
    await page.evaluate(() => void (location.hash = '#/import/library'));
    await page
      .getByLabel('File')
      .setInputFiles({ name: 'creatures.csv', mimeType: 'text/csv', buffer: Buffer.from(creatures) });
    await page.getByRole('button', { name: 'Confirm' }).click();
    await page.getByRole('searchbox').waitFor();
    await page.getByText('Saved', { exact: true }).waitFor();
  };

/** Runs these parts, each of which asks for the phones that it needs by the name of their data. */
export async function benchApp(parts, report) {
  const define = { __BUILD__: '"bench"' };
  const { DATA } = (await runnerImport(join(ROOT, 'test/bench/data.ts'), { define })).module;
  const folder = await buildFloor();
  const phones = { floor: await new Phone().install(folder) };
  async function phoneWith(name) {
    if (phones[name]) return phones[name];
    const phone = (phones[name] = Object.assign(new Phone(), { data: DATA[name]() }));
    return phone.install(join(ROOT, 'dist/app'), (phone.data.backup ? importing : stocking)(phone.data));
  }
  const { floor } = phones;
  const floorTap = floor.throttled(() => floor.tap(floor.button('Add')));
  try {
    for (const part of parts) {
      report(await (await import(`./${part}.mjs`)).measure({ floor, floorTap, phoneWith }));
      for (const phone of Object.values(phones)) await phone.close();
    }
  } finally {
    for (const phone of Object.values(phones)) await phone.dispose();
    removeFolder(folder);
  }
}

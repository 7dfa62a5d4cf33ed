import { execFileSync } from 'node:child_process';
import { ROOT } from '../../scripts/fresh.mjs';
import { expect, test } from './support/fixtures';
import { staticHost } from './support/static-host';
import {
  button,
  dialog,
  expectNumber,
  expectSaved,
  installed,
  openExample,
  press,
  take,
} from './support/steps';

test.use({ serviceWorkers: 'allow' });

test('after one visit to a sub-path, screens never opened work with a network that hangs', async ({
  device,
}) => {
  const host = await staticHost();
  const page = await device({ url: host.url });
  const origins = new Set();
  page.context().on('request', (request) => origins.add(new URL(request.url()).origin));
  await installed(page);
  host.hangs = true;
  await page.reload();
  for (const name of ['Rules', 'Back up', 'Armour catalogue', 'Install']) {
    await press(page, 'More', name);
    await expect(dialog(page)).toHaveAccessibleName(name);
    await press(page, 'Close');
  }
  await press(page, 'Import', 'Back', 'Play', 'Join a table', 'Back');
  await openExample(page, 'Calamity Inés');
  await take(page, 3);
  await expectNumber(page, '21 / 24');
  await press(page, 'Back', 'Back', 'Settings');
  await page.getByLabel('Language').selectOption('Español');
  await expect(dialog(page)).toHaveAccessibleName('Ajustes');
  expect([...origins]).toEqual([new URL(host.url).origin]);
  host.close();
});

test('the browser finds the app installable, and every icon is there', async ({ launch, server }) => {
  const page = await launch(server.url);
  await installed(page);
  const session = await page.context().newCDPSession(page);
  expect((await session.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
  const { display, icons } = JSON.parse((await session.send('Page.getAppManifest')).data);
  expect([display, icons.some(({ purpose }) => purpose === 'maskable')]).toEqual(['standalone', true]);
  const apple = await page.locator('link[rel=apple-touch-icon]').getAttribute('href');
  for (const src of [apple, ...icons.map((icon) => icon.src)])
    expect((await fetch(new URL(src, server.url))).status).toBe(200);
});

test('an update is offered and not forced, keeps the data, and leaves another tab working', async ({
  device,
}) => {
  const next = test.info().outputPath('next');
  const build = `(await import('vite')).build({ logLevel: 'silent', define: { __BUILD__: '"next"' }, build: { outDir: process.argv[1] } })`;
  execFileSync(process.execPath, ['--input-type=module', '-e', build, next], {
    cwd: ROOT,
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const host = await staticHost();
  const page = await device({ url: host.url });
  await openExample(page, 'Calamity Inés');
  await take(page, 5);
  await expectSaved(page);
  await installed(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await press(other, '7');

  host.folder = next;
  await press(page, '2');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(button(page, 'Update')).toBeVisible();
  await press(page, 'Take 2');
  await Promise.all([page.waitForEvent('load'), press(page, 'Update')]);
  await expectNumber(page, '17 / 24');
  await press(page, 'Back', 'Back', 'Settings');
  await expect(page.getByText('Build next')).toBeVisible();

  await press(other, 'Take 7', 'History');
  await expect(dialog(other).getByRole('article').filter({ hasText: 'Hit for' })).toHaveCount(3);
  host.close();
});

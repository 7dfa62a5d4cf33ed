import { campaign } from '../support/campaign';
import { expect, test } from './support/fixtures';
import { button, dialog, expectNumber, press } from './support/steps';

test('a long history draws only what is near the screen, and undoes its oldest hit', async ({ device }) => {
  // Its creation, then 500 hits of 3, each but the last followed by a heal of 3.
  const { backup } = campaign([1000]);
  const page = await device();
  await press(page, 'Import');
  await page
    .getByLabel('File')
    .setInputFiles({ name: 'backup.json', mimeType: 'text/plain', buffer: Buffer.from(backup) });
  await press(page, 'Confirm', /^Campaign/, 'Sheet 1');
  await expectNumber(page, '996 / 999');
  await press(page, 'History');
  const rows = dialog(page).getByRole('article');
  await expect(rows.first()).toContainText('Hit');
  await expect(async () => {
    await dialog(page).getByRole('group', { name: 'History' }).press('End');
    await expect(rows.last()).toContainText('created', { timeout: 1000 });
  }).toPass();
  expect(await rows.count()).toBeLessThan(30);
  await button(rows.nth(-2), 'Undo').click();
  const changes = page.getByRole('dialog', { name: 'What will change' });
  await expect(changes).toContainText('No longer applies.');
  await button(changes, 'Undo').click();
  await expect(button(rows.nth(-2), 'Redo')).toBeInViewport();
  // The first heal now has nothing to heal, so the end is the same.
  await press(page, 'Close');
  await expectNumber(page, '996 / 999');
});

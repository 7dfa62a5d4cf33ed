import { expect, test } from './support/fixtures';
import { liveTable } from './support/sharing';
import { expectNumber, openTab, press } from './support/steps';

test('an attack from one phone lands on another, and one undo takes it back', async ({ device }) => {
  const { gm, ines, kaede } = await liveTable(device);
  await openTab(kaede, 'Actions');
  await press(kaede, /Ranged/, 'Calamity Inés');
  // She rolls 10, and 7 for damage. A margin of 30 or more adds 5.
  await press(kaede, '1', '0', '7');
  await press(kaede, 'Deal 12');
  await expectNumber(ines, '12 / 24');
  await expect(ines.getByRole('heading', { name: /DC 22/ })).toBeVisible();
  await expect(gm.getByRole('region', { name: 'Fight log' })).toContainText(
    'Kaede Okafor hit Calamity Inés for 12',
  );
  await press(kaede, /^Undo/);
  await expectNumber(ines, '24 / 24');
});

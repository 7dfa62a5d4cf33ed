import { expect, TABLET, test } from './support/fixtures';
import { axeFaults } from './support/inspections';
import { card, dialog, fill, press } from './support/steps';

test('a GM imports monsters, plans an encounter, and starts it another day', async ({ device }) => {
  const gm = await device({ viewport: TABLET });
  await press(gm, 'Import');
  await gm.getByLabel('File').setInputFiles('test/inputs/monsters.json');
  await press(gm, 'Confirm');
  await gm.getByRole('searchbox').fill('LURK');
  await expect(gm.getByRole('listitem')).toHaveText([/^Ditch Lurker .* 11$/]);

  await press(gm, 'Encounters', 'New encounter');
  await fill(gm, { Name: 'The ford', 'Search by name': 'lurk' });
  await press(gm, /^Ditch Lurker/, 'One more: Ditch Lurker', 'One more: Ditch Lurker');
  await expect(dialog(gm).getByRole('listitem')).toContainText('Ditch Lurker × 3');
  expect(await axeFaults(gm)).toEqual([]);
  await press(gm, 'Save');
  await expect(card(gm, 'The ford')).toContainText('Ditch Lurker × 3');
  await expect(gm.getByRole('banner')).toContainText('Saved');

  await gm.reload();
  await press(gm, 'Back', 'Run a game');
  await fill(gm, { Name: 'Marsh' });
  await press(gm, 'Create', 'Library', 'Encounters', 'Start');
  await expect(card(gm, 'Ditch Lurker')).toContainText('Hidden');
  await expect(card(gm, 'Ditch Lurker').getByRole('button', { name: /^Ditch Lurker \d: 11/ })).toHaveCount(3);
  await press(gm, 'Start combat');
  await expect(gm.getByLabel('Initiative of Ditch Lurker')).toHaveValue(/^\d+$/);
});

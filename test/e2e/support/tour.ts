import { expect } from '@playwright/test';
import { textIn } from '../../../src/ui/i18n/text';
import { loadTexts } from '../../support/texts';
import { dialog, press } from './steps';

await loadTexts();

/** Visits every screen and dialog in one language, and calls `look` on each. Buttons are named by text key. */
export async function tour(device, language, look) {
  const t = textIn(language);
  let page = await device({ permissions: ['camera'] });
  const go = (...keys) => press(page, ...keys.map((key) => (key instanceof RegExp ? key : t(key))));
  const top = () => page.locator('dialog[open]').last();
  async function see(name) {
    await page.evaluate(() =>
      document.querySelectorAll('details:not([open]) > summary').forEach((one) => one.click()),
    );
    await expect(page.locator('progress:not([value])')).toHaveCount(0);
    await look(page, name);
  }
  /** Presses through to a dialog, looks at it and closes it. */
  async function peek(...keys) {
    await go(...keys.slice(0, -1));
    const opener = page.getByRole('button', {
      name: keys.at(-1) instanceof RegExp ? keys.at(-1) : t(keys.at(-1)),
      exact: true,
    });
    await opener.last().waitFor();
    await page.evaluate(() => document.querySelectorAll('dialog').forEach((one) => (one.dataset.old = '')));
    await go(keys.at(-1));
    await page.locator('dialog[open]:not([data-old])').waitFor();
    await see(keys.join(' › '));
    await go('close');
  }
  async function openSheet(name) {
    await go(name);
    if (page.viewportSize().width >= 560) await go('openSheet');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  }
  const hit = (damage) => go(...String(damage), t('take', { n: damage }));

  await page.getByRole('button', { name: t('tryExample') }).waitFor();
  await see('first launch');
  for (const key of ['newSheet', 'newTable', 'backUp', 'rules', 'settings', 'install']) await peek(key);
  await go('import');
  await page.getByLabel(t('file')).setInputFiles('test/inputs/roster-bad.csv');
  await page.getByRole('alert').first().waitFor();
  await see('import with mistakes');
  await page.getByLabel(t('file')).setInputFiles('test/fixtures/v1/backup.json');
  await page.getByRole('status').filter({ hasText: /\d/ }).waitFor();
  await see('import of a backup');
  await page.getByLabel(t('file')).setInputFiles('test/inputs/armour.csv');
  await page.getByText('Yelmo de prueba').waitFor();
  await go('confirm');
  await peek('armourCatalogue');

  await go('tryExample');
  await openSheet('Calamity Inés');
  await go('1', '2');
  await see('a hit being typed');
  await peek(t('options', { set: t('lethal') }));
  await peek('dice');
  await go(t('take', { n: 12 }));
  await see('a d20 roll');
  await peek('field.modifier');
  await go(/^14 /);
  await peek(t('penalty', { n: -2 }));
  await peek('action.swap');
  await go('action.swap', 'confirm');
  await see('an Infierno sheet');
  for (const key of ['history', 'rest', 'more']) await peek(key);
  for (const key of ['action.inflict', 'addCondition', 'setByHand', 'edit', 'notes', 'handOver'])
    await peek('more', key);
  await go('back');
  await openSheet('Kaede Okafor');
  await hit(19);
  await see('a d100 roll');
  await peek('more', 'edit');
  await go('back');
  await openSheet('Prof. Armitage');
  await hit(4);
  await see('a BRP sheet');
  await go('back');
  await openSheet('Doña Urraca');
  await go(/^Torso/);
  await hit(11);
  await see('an armour sheet');
  await peek('arMend');
  await go('armour');
  for (const key of ['newDesign', 'fromCatalogue', 'editBody']) await peek(key);
  await see('what is worn');
  await go('close', 'back');

  for (const key of ['add', 'restParty', 'startCombat', 'more', t('owedRolls', { n: 3 })]) await peek(key);
  for (const key of ['tableSettings', 'tableHistory', 'spreadsheet', 'bin', 'scanCode'])
    await peek('more', key);
  await go('restParty', 'restRolling');
  await page.getByRole('button', { name: t('done') }).waitFor();
  await see('after a rest');
  await go('done', 'startCombat');
  await top()
    .getByRole('button', { name: t('startCombat') })
    .click();
  await go('several', 'Calamity Inés', 'Doña Urraca', '7');
  await see('the board');
  await go('several');
  await peek('invite');
  await go('invite', 'share');
  const link = await dialog(page).getByLabel(t('invitationLink')).inputValue();
  await see('an invitation');
  await go('pairOffline');
  const offer = await page.getByLabel(t('codeText')).inputValue();
  await see('pairing');
  await go('close');

  const gm = page;
  page = await device();
  await go('joinTable');
  await page.getByLabel(t('pasteCode')).waitFor();
  await see('joining');
  await page.getByLabel(t('pasteCode')).fill(offer);
  await page.getByRole('img', { name: t('answerCode') }).waitFor();
  await see('answering');
  await page.goto(link);
  await page.getByText(t('invitedTo')).waitFor();
  await see('invited');
  await go('join');
  await page.getByLabel(t('playerName')).waitFor();
  await see('choosing a sheet');
  await peek('claimGm');
  await go('Kaede Okafor', 'back');
  await see("a player's board");
  await peek('more', 'players');
  page = gm;
  await peek('more', 'players', 'changeKey');
}

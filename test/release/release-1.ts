// How a person works release 1. Its screens never change, so this file is frozen, and borrows no step
// from the tests of the current build. `current.ts` has the same steps for today's screens.
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const card = (page, name) => page.getByRole('article', { name, exact: true });
const banner = (page) => page.getByRole('banner');

async function press(page, ...names) {
  const reachable = page.locator('dialog[open]:last-of-type *, #root:not(:has(dialog[open])) *');
  for (const name of names) await button(page, name).and(reachable).click();
}

export const release1 = {
  name: 'release 1',

  openExample: (page) => press(page, 'Try the example table'),
  choose: (gm, sheet) => press(gm, sheet),
  aimAt: (page, segment) => press(page, new RegExp(`^${segment}`)),
  deal: (gm, damage) => press(gm, ...String(damage), `Deal ${damage}`),
  take: (player, damage) => press(player, ...String(damage), `Take ${damage}`),
  answer: (page, face) => press(page, new RegExp(`^${face} `)),
  undo: (page) => press(page, 'Undo'),
  box: (page, name) => page.getByRole('checkbox', { name, exact: true }),

  async writeOnFirstBandit(gm, notes) {
    await press(gm, /^Bandit 1:/, "The sheet's menu", 'Notes');
    await gm.getByRole('dialog').last().getByRole('textbox').fill(notes);
    await press(gm, 'Save');
  },
  chooseFirstBandit: (gm) => press(gm, /^Bandit 1:/),

  async share(gm) {
    await press(gm, 'Invite', 'Share');
    const link = await gm.getByLabel('Invitation link').inputValue();
    await press(gm, 'Close');
    return link;
  },
  join: (player, sheet) => press(player, 'Join', sheet),

  async startCombat(gm, initiatives) {
    await press(gm, 'Start combat');
    for (const [name, value] of Object.entries(initiatives))
      await gm.getByLabel(`Initiative of ${name}`, { exact: true }).fill(String(value));
    await press(gm, 'Start combat');
  },
  nextTurn: (gm) => press(gm, 'Next turn'),
  endMyTurn: (player) => press(player, 'End my turn'),

  /** From the board of a shared table, with its hidden sheets and its key. */
  async backUp(gm) {
    await press(gm, 'More', 'Back up');
    for (const name of [/^Include hidden/, /^Include table keys/])
      await gm.getByRole('checkbox', { name }).check();
    const [download] = await Promise.all([gm.waitForEvent('download'), press(gm, 'Download')]);
    return readFileSync(await download.path());
  },

  installed: (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated'),
  async update(page) {
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await Promise.all([page.waitForEvent('load'), press(page, 'Update')]);
  },

  expectLive: (page) => expect(banner(page)).toContainText(/· Saved · Live(?! ·)/),
  expectNumber: (page, number, of) =>
    expect(button(page, /^Set by hand:/)).toContainText(`: ${number} / ${of} `),
  expectOwing: (gm, sheet, owes) => expect(card(gm, sheet).getByText(/Owes/)).toHaveCount(owes ? 1 : 0),
  expectTurn: (page, round, name = "GM's turn") =>
    expect(banner(page)).toContainText(`Round ${round}: ${name}`),

  /** The rows of the table that holds what was played. */
  entries: (page) =>
    page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const db = await done(indexedDB.open('cicatriz'));
      const rows = await done(db.transaction('entries').objectStore('entries').getAll());
      db.close();
      return JSON.parse(JSON.stringify(rows));
    }),
};

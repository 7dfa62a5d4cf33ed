import { expect, test } from './support/fixtures';
import { button, expectNumber, openExample, track } from './support/steps';

async function keypad(device) {
  const page = await device({ hasTouch: true, isMobile: true });
  await openExample(page, 'Calamity Inés');
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  async function fingerOn(name, id = 0) {
    const { x, y, width, height } = await button(page, name).boundingBox();
    return { id, x: x + width / 2, y: y + height / 2 };
  }
  return { page, send, fingerOn, typed: page.getByRole('region', { name: 'Keypad' }).locator('output') };
}

test('a finger presses a key once, and a double tap takes one hit', async ({ device }) => {
  const { page, fingerOn, typed } = await keypad(device);
  for (const digit of '11') await button(page, digit).tap();
  await expect(typed).toHaveText('11');
  await button(page, 'Take 11').tap();
  await expectNumber(page, '13 / 24');
  await button(page, /^20 /).tap();
  await button(page, 'Undo').tap({ trial: true });
  const { x, y } = await fingerOn('Undo');
  await Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x, y)]);
  await expect(button(page, 'Roll for me')).toBeVisible();
  await expectNumber(page, '13 / 24');
});

test('two thumbs that overlap type both digits', async ({ device }) => {
  const { send, fingerOn, typed } = await keypad(device);
  const [left, right] = [await fingerOn('1', 0), await fingerOn('5', 1)];
  await send('touchStart', left);
  await send('touchStart', left, right);
  await send('touchEnd', left);
  await send('touchEnd');
  await expect(typed).toHaveText('15');
});

test('a finger that slides off a key presses nothing', async ({ device }) => {
  const { page, send, fingerOn, typed } = await keypad(device);
  const finger = await fingerOn('3');
  await send('touchStart', finger);
  await send('touchMove', { ...finger, y: finger.y - 60 });
  await send('touchEnd');
  await button(page, '7').tap();
  await expect(typed).toHaveText('7');
});

test('a finger sets a dense track where it lifts, and scrolling over one sets nothing', async ({
  device,
}) => {
  const { page, send } = await keypad(device);
  let place = await track(page, 'Resistance').boundingBox();
  const on = (cell, lower = 0) => ({
    x: place.x + ((cell - 0.5) * place.width) / 24,
    y: place.y + place.height - 12 + lower,
  });
  await send('touchStart', on(5));
  for (const lower of [-20, -40, -60]) await send('touchMove', on(5, lower));
  await send('touchEnd');
  await track(page, 'Resistance').scrollIntoViewIfNeeded();
  place = await track(page, 'Resistance').boundingBox();
  await expectNumber(page, '24 / 24');
  await send('touchStart', on(24));
  for (const cell of [22, 20, 18]) await send('touchMove', on(cell));
  await send('touchEnd');
  await expectNumber(page, '17 / 24');
  await button(page, 'Undo').tap();
  await expectNumber(page, '24 / 24');
});

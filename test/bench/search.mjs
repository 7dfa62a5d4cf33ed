import { interleave, pause, ratio } from './figures.mjs';

const [WARM_UP, KEYS] = [12, 120];
/** Each is typed and then erased. The first letters match most of the library. */
const WORDS = ['gho', 'ash', 'ri'];
const PRESSES = WORDS.flatMap((word) => [...word, ...Array(word.length).fill('Backspace')]);

export async function measure({ floor, floorTap, phoneWith }) {
  const phone = await phoneWith('library');
  await floor.open('', 1);
  await phone.open('#/library', 1);
  await phone.page.getByRole('searchbox').tap();
  await pause(3000);
  let typed = 0;
  const key = phone.throttled(async () => {
    await phone.page.evaluate(() => window.timeTap('keydown'));
    await phone.settle();
    await phone.page.keyboard.press(PRESSES[typed++ % PRESSES.length]);
    return phone.page.evaluate(() => window.timing);
  });
  await interleave(WARM_UP, { floor: floorTap, key });
  const times = await interleave(KEYS, { floor: floorTap, key });
  return [
    ratio("A keystroke's search in 3,000 creatures, against the floor's tap", times.key, times.floor, {
      limit: 2,
    }),
  ];
}

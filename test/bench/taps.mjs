import { interleave, pause, ratio } from './figures.mjs';

const [WARM_UP, TAPS] = [10, 200];
/** Long enough for the app to load its entries, which it does after the first paint. */
const LOADING_MS = 10_000;

function hitting(phone, verb) {
  const label = (round) => (round % 2 ? `${verb} 1` : '1');
  const key = (round) =>
    phone.page.locator('button:is([data-quick], .primary)').getByText(label(round), { exact: true });
  return phone.throttled((round) => phone.tap(key(round).last()));
}

export async function measure({ floor, floorTap, phoneWith }) {
  const [coded, file, board] = [await phoneWith('full'), await phoneWith('file'), await phoneWith('board')];
  await floor.open('', 1);
  for (const phone of [coded, file]) await phone.open(`#/sheet/${phone.data.sheet}`, 1);
  await board.open(`#/table/${board.data.table}`, 1);
  await board.tap(board.button('Choose several'), { timed: false });
  await board.tap(board.button('Sheet 1'), { timed: false });
  await pause(LOADING_MS);
  const samplers = {
    floor: floorTap,
    coded: hitting(coded, 'Take'),
    file: hitting(file, 'Take'),
    board: hitting(board, 'Deal'),
  };
  await interleave(WARM_UP, samplers);
  const times = await interleave(TAPS, samplers);
  const row = (what, name, limit) => ratio(what, times[name], times.floor, { share: 0.95, limit });
  return [
    row('Tap to paint on a sheet of 10,000 entries, 95th percentile', 'coded', 1.2),
    row('The same for a game from a file', 'file', 1.2),
    row('The same on a board of 60', 'board', 1.3),
  ];
}

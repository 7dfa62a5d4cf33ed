import '../support/games';
import { campaign } from '../support/campaign';

/** What each phone holds. */
export const DATA = {
  empty: () => campaign([1]),
  full: () => campaign([10_000, ...Array(20).fill(2000)]),
  board: () => campaign(Array(60).fill(10)),
  file: () => campaign([10_000], 'dnd5e', { hitPoints: 999 }),
  long: () => campaign([20_000, 2000]),
};

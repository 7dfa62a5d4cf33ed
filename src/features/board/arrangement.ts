export type CardSize = 'small' | 'medium' | 'large';

const MOST_ACROSS = 5;
/** With more cards than these, each is drawn small. */
const MOST_MEDIUM = 12;
const MOST_LARGE_ACROSS = 3;

/** How many columns a group's tiles need. */
export const spanOf = (n: number) => (n > 12 ? 4 : n > 6 ? 3 : n > 1 ? 2 : 1);

/** How cards share a tablet. Each band is given as the number of sheets on each of its cards. */
export function arrange(
  bands: readonly (readonly number[])[],
  isTall: boolean,
): { across: number[]; size: CardSize } {
  const columns = bands.map((cards) => cards.reduce((total, n) => total + spanOf(n), 0));
  // A band that has the whole height folds in two, so that its cards are not thin towers.
  const fewestRows = bands.length === 1 ? 2 : 1;
  // Six cards are three and three, not five and one.
  const across = columns.map((n) => Math.ceil(n / Math.max(fewestRows, Math.ceil(n / MOST_ACROSS))));
  const isRoomy =
    isTall && Math.max(...across) <= MOST_LARGE_ACROSS && columns.reduce((a, b) => a + b, 0) <= 6;
  return { across, size: bands.flat().length > MOST_MEDIUM ? 'small' : isRoomy ? 'large' : 'medium' };
}

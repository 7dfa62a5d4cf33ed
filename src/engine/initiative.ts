import type { Sheet } from './sheet';

/** T-9: how a game finds a sheet's place in the order. The total is the dice, if there are any, plus the bonus. */
export interface Initiative<S extends Sheet = Sheet> {
  /** What is rolled, such as `1d20`. */
  dice?: string;
  /** As the sheet now stands, so a wound moves a total that is already rolled. Nothing if the sheet does not say. */
  bonus(sheet: S): number | undefined;
  /** T-10: in how many of a round's phases the sheet acts. */
  phases?(sheet: S): number;
}

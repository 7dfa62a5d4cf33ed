import { DEFAULT_SEGMENTS, type Armour } from './model';

/** AR-14: how many faces of a d20 each segment of the default body gets, in the order of `DEFAULT_SEGMENTS`. */
const SHARES = [2, 6, 2, 2, 1, 1, 2, 2, 1, 1];

/** The segment that each face stands for. On any other body, every segment has one face. */
export function locationsOf({ segments }: Armour): readonly string[] {
  const usual = segments.length === SHARES.length && DEFAULT_SEGMENTS.every((one) => segments.includes(one));
  return usual
    ? DEFAULT_SEGMENTS.flatMap((segment, n) => Array<string>(SHARES[n] ?? 0).fill(segment))
    : segments;
}

/** The sides of the die that picks a segment. */
export const locationDice = (armour: Armour) => locationsOf(armour).length;

export const segmentAt = (armour: Armour, face: number) => locationsOf(armour)[face - 1];

/** A sum of dice and a constant, such as `2d10+5`. A negative count takes those dice away. */
export interface Dice {
  terms: { count: number; sides: number }[];
  constant: number;
  /** The value in brackets. */
  fixed?: number;
}

const LIMITS = { length: 60, dice: 100, sides: 1000, constant: 9999 };

/** Reads `3d10`, `2d10+5` or `2d10+5 (15)`. Anything else gives nothing. */
export function parseDice(typed: string): Dice | undefined {
  if (typed.length > LIMITS.length || /\d\s+\d/.test(typed)) return undefined;
  const plain = typed.toLowerCase().replace(/[−–—]/g, '-').replace(/\s/g, '');
  const [, sum, fixed] = /^([^()[\]]+)(?:[([](\d{1,4})[)\]])?$/.exec(plain) ?? [];
  if (!sum) return undefined;
  const dice: Dice = { terms: [], constant: 0, ...(fixed ? { fixed: Number(fixed) } : {}) };
  for (const term of sum.split(/(?=[+-])/)) {
    const [, sign, count, sides, constant] = /^([+-]?)(?:(\d*)d(\d+)|(\d+))$/.exec(term) ?? [];
    const direction = sign === '-' ? -1 : 1;
    if (constant) dice.constant += direction * Number(constant);
    else if (Number(sides) >= 2 && Number(sides) <= LIMITS.sides && Number(count || 1) >= 1) {
      dice.terms.push({ count: direction * Number(count || 1), sides: Number(sides) });
    } else return undefined;
  }
  const rolled = dice.terms.reduce((total, { count }) => total + Math.abs(count), 0);
  return rolled <= LIMITS.dice && Math.abs(dice.constant) <= LIMITS.constant ? dice : undefined;
}

export function rangeOf({ terms, constant }: Dice): { min: number; max: number } {
  const ends = (pick: (...values: number[]) => number) =>
    terms.reduce((total, { count, sides }) => total + pick(count, count * sides), constant);
  return { min: ends(Math.min), max: ends(Math.max) };
}

/** The value in brackets, or else the mean, rounded down. */
export function fixedValue(dice: Dice): number {
  const { min, max } = rangeOf(dice);
  return dice.fixed ?? Math.floor((min + max) / 2);
}

/** Gives a face of a die, from 1 to `sides`. The caller supplies the randomness. */
export type Die = (sides: number) => number;

export function rollDice({ terms, constant }: Dice, die: Die): number {
  let total = constant;
  for (const { count, sides } of terms) {
    for (let n = Math.abs(count); n > 0; n--) total += Math.sign(count) * die(sides);
  }
  return total;
}

import type { Formula } from './datum';
import { distance, Fault, unknown, type Path } from './fault';

type Words = NonNullable<Formula['words']>;

/** Past this many, the words of a formula are not worth listing. */
const MOST_WORDS = 200;

export const wordsOf = (formula?: Pick<Formula, 'words' | 'choice'>): Words =>
  formula?.words ?? formula?.choice?.options ?? [];

const few = (words: readonly string[]): Words => (words.length > MOST_WORDS ? 'any' : words);

/** The words of a formula that comes to one of these. */
export function eitherOf(all: readonly Words[]): Words {
  return all.includes('any') ? 'any' : few([...new Set(all.flat())]);
}

/** The words of `a + b`. */
export function joined(a: Words, b: Words): Words {
  if (!a.length && !b.length) return [];
  if (a === 'any' || b === 'any' || !a.length || !b.length) return 'any';
  return few(a.flatMap((start) => b.map((end) => (start + end).slice(0, 60))));
}

/** A formula may come to a name that the game lacks, as when only legs can be lamed, but not by a slip of the pen. */
export function checkNamed(formula: Formula, known: readonly string[], what: string, path: Path): void {
  const words = wordsOf(formula);
  if (words === 'any') return;
  if (!words.length) throw new Fault(path, 'notAName');
  const missing = words.filter((word) => !known.includes(word));
  const others = known.filter((name) => !words.includes(name));
  const isSlip = (word: string) =>
    word.length > 3 &&
    others.some(
      (name) =>
        Math.abs(name.length - word.length) < 2 && distance(word.toLowerCase(), name.toLowerCase()) < 2,
    );
  const wrong = missing.length === words.length ? missing[0] : missing.slice(0, 10).find(isSlip);
  if (wrong !== undefined) throw unknown(path, what, wrong, others);
}

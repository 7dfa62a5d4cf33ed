import { isTrue, itemsOf, numberOf, type Datum } from './datum';

const LONGEST_TEXT = 200;

type Operator = (a: Datum, b: Datum) => Datum;

const arithmetic =
  (work: (a: number, b: number) => number | boolean): Operator =>
  (a, b) => {
    const result = work(numberOf(a), numberOf(b));
    return typeof result === 'number' ? numberOf(result) : result;
  };

const sum = arithmetic((a, b) => a + b);
const equal: Operator = (a, b) =>
  typeof a === 'string' || typeof b === 'string' ? a === b : numberOf(a) === numberOf(b);

export const OPERATORS = new Map<string, Operator>([
  [
    '+',
    (a, b) =>
      typeof a === 'string' || typeof b === 'string' ? `${a}${b}`.slice(0, LONGEST_TEXT) : sum(a, b),
  ],
  ['-', arithmetic((a, b) => a - b)],
  ['*', arithmetic((a, b) => a * b)],
  ['/', arithmetic((a, b) => a / b)],
  ['%', arithmetic((a, b) => a % b)],
  ['<', arithmetic((a, b) => a < b)],
  ['<=', arithmetic((a, b) => a <= b)],
  ['>', arithmetic((a, b) => a > b)],
  ['>=', arithmetic((a, b) => a >= b)],
  ['=', equal],
  ['==', equal],
  ['!=', (a, b) => !equal(a, b)],
  ['in', (a, b) => itemsOf(b).some((item) => item === a)],
  ['and', (a, b) => isTrue(a) && isTrue(b)],
  ['or', (a, b) => isTrue(a) || isTrue(b)],
]);

const numbers = (data: readonly Datum[]) => data.flat().map(numberOf);

/** By name: the fewest and the most arguments, and the work. */
export const FUNCTIONS = new Map<string, [fewest: number, most: number, work: (data: Datum[]) => Datum]>([
  ['floor', [1, 1, ([a]) => Math.floor(numberOf(a))]],
  ['ceil', [1, 1, ([a]) => Math.ceil(numberOf(a)) + 0]],
  ['round', [1, 1, ([a]) => Math.round(numberOf(a)) + 0]],
  ['abs', [1, 1, ([a]) => Math.abs(numberOf(a))]],
  ['min', [1, 20, (data) => numberOf(Math.min(...numbers(data)))]],
  ['max', [1, 20, (data) => numberOf(Math.max(...numbers(data)))]],
  ['sum', [1, 20, (data) => numberOf(numbers(data).reduce((a, b) => a + b, 0))]],
  [
    'count',
    [1, 2, ([list, item]) => itemsOf(list).filter((one) => item === undefined || one === item).length],
  ],
  ['if', [3, 3, ([test, yes = 0, no = 0]) => (isTrue(test) ? yes : no)]],
  [
    'pick',
    [2, 30, ([n, ...items]) => items[Math.max(1, Math.min(items.length, Math.floor(numberOf(n)))) - 1] ?? 0],
  ],
]);

import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { CATALOGS } from '../support/texts';

const RULE = /\b[A-Z]+-\d+/g;
const files = readdirSync('test', { recursive: true }).map((file) => `test/${file}`);
const read = (pattern) =>
  files.filter((file) => pattern.test(file)).map((file) => readFileSync(file, 'utf8'));
const ids = new Set(
  CATALOGS.flatMap(({ texts }) => Object.keys(texts).flatMap((key) => /^[A-Z]+-\d+/.exec(key) ?? [])),
);

it.each([
  ['G', 5],
  ['IC', 28],
  ['EP', 17],
  ['BR', 11],
  ['AR', 14],
])('has the text of %s-1 and all up to %i', (book, last) => {
  const expected = Array.from({ length: last }, (_, n) => `${book}-${n + 1}`);
  expect(expected.filter((id) => !ids.has(id))).toEqual([]);
});

it('has a case, or a test that names it, for every rule in the reference', () => {
  // The other JSON files there are games.
  const lists = read(/^test.cases.*\.json$/)
    .map((text) => JSON.parse(text))
    .filter(Array.isArray);
  const cases = lists.flat().flatMap(({ rules }) => rules);
  const titles = read(/\.(test|spec)\.tsx?$/).flatMap(
    (text) => text.match(/\b(it|describe|test)\(['"`].*/g) ?? [],
  );
  const named = [...cases, ...titles.join('\n').match(RULE)];
  expect([...ids].filter((id) => !named.includes(id))).toEqual([]);
});

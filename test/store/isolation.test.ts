import { expect, it } from 'vitest';
import { isolate, translate } from '../../src/ui/i18n/translate';
import { loadTexts } from '../support/texts';

await loadTexts();

it.each([
  ['Ñandú 🐃 Василиса', 'Ñandú 🐃 Василиса'],
  ['Ana\u202e', '\u2068Ana\u202e\u2069'],
  ['שרה', '\u2068שרה\u2069'],
  ['Ana\u2069\u202e', '\u2068Ana\u202e\u2069'],
  ['Ana\u2067', '\u2068Ana\u2069'],
])('sets %j into a sentence so that it turns nothing else round', (name, shown) =>
  expect(translate('en', 'deleted', { name })).toBe(`Deleted: ${shown}`),
);

it('keeps a name isolated when its sentence is set into another', () =>
  expect(isolate(`${isolate('Ana\u202e')} 24`)).toBe('\u2068\u2068Ana\u202e\u2069 24\u2069'));

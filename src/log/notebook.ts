import * as v from 'valibot';
import { byType, factKind, word } from '../engine/fact';
import { mergeText } from '../engine/merge-text';

/** This device's private notes. It is one log, and its own table, so no build takes it for part of a shared one. */
export const NOTEBOOK = 'notebook';

/** `unrevealed` is the shared notes of a hidden sheet, and `inherited` the private text taken over from its log. */
const PAGES = ['private', 'unrevealed', 'inherited'] as const;

export type Page = (typeof PAGES)[number];

/** Texts, by `pageKey`. */
export type Notebook = Record<string, string>;

export const pageKey = (sheet: string, page: Page) => `${sheet} ${page}`;

export const noted = factKind(
  'notebook.write',
  { sheet: word, page: v.picklist(PAGES), text: v.string(), seen: v.array(v.number()) },
  (notebook: Notebook, { sheet, page, text, seen }) => {
    const key = pageKey(sheet, page);
    notebook[key] = mergeText(notebook[key] ?? '', text, seen);
  },
  2,
);

export const NOTEBOOK_FACTS = byType([noted]);

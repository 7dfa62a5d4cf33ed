import { createContext, useContext } from 'react';
import type { Note, Values } from '../../engine/note';
import { hasText, isolate, translate } from './translate';

export const LanguageContext = createContext('en');

export interface Text {
  (key: string, values?: Values): string;
  has(key: string): boolean;
  note(note: Note | undefined): string;
  /** The text `<group>.<name>`, or else the name itself, which is then a user's. */
  named(group: string, name: string): string;
  language: string;
}

const texts = new Map<string, Text>();

export function textIn(language: string): Text {
  const known = texts.get(language);
  if (known) return known;
  const t: Text = Object.assign((key: string, values?: Values) => translate(language, key, values), {
    has: (key: string) => hasText(language, key),
    note: (note: Note | undefined) => (note ? t(note.key, note.with) : ''),
    named: (group: string, name: string) =>
      t.has(`${group}.${name}`) ? t(`${group}.${name}`) : isolate(name),
    language,
  });
  texts.set(language, t);
  return t;
}

export const useText = () => textIn(useContext(LanguageContext));

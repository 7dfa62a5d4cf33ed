import * as v from 'valibot';
import { create } from 'zustand';

const KEY = 'cicatriz';

export const preferencesSchema = v.object({
  language: v.fallback(v.string(), 'auto'),
  theme: v.fallback(v.picklist(['auto', 'dark', 'light']), 'auto'),
  stayAwake: v.fallback(v.boolean(), true),
  /** The screen to reopen. */
  route: v.fallback(v.string(), ''),
});

export type Preferences = v.InferOutput<typeof preferencesSchema>;

// These are needed before the database opens, and cost nothing to lose, so they live in localStorage.
function stored(): Preferences {
  try {
    return v.parse(preferencesSchema, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return v.parse(preferencesSchema, {});
  }
}

export const usePreferences = create<Preferences>(stored);

export function prefer(changes: Partial<Preferences>): void {
  usePreferences.setState(changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(usePreferences.getState()));
  } catch {
    // With storage denied or full, a preference lasts as long as the page.
  }
}

/** The language chosen, or else the browser's first that the app has, or else English. */
export function languageOf({ language }: Preferences, available: readonly string[]): string {
  const wanted = [language, ...navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, '')])];
  return wanted.find((tag) => available.includes(tag)) ?? 'en';
}

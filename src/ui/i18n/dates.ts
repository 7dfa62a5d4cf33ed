/** Making a format takes far longer than using it. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** A date and time in the app's language, the way that the user's region writes them. */
export function dateOf(language: string, time: number): string {
  const locale = navigator.languages.find((tag) => tag.startsWith(language)) ?? language;
  const format =
    formats.get(locale) ?? new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });
  formats.set(locale, format);
  return format.format(time);
}

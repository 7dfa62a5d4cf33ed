/** The lines of a text that say something. */
export const linesOf = (text: string) => text.split('\n').filter((line) => line.trim());

/** FNV-1a. An edit names the lines that it replaces by these, so that it does not repeat erased words. */
const fingerprint = (line: string) =>
  [...line].reduce((hash, letter) => Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619), 2166136261);

export const fingerprintsOf = (text: string) => [...new Set(linesOf(text).map(fingerprint))];

/** An edit's text, followed by the lines of the current one that its writer had not seen. */
export function mergeText(current: string, text: string, seen: readonly number[]): string {
  const known = new Set([...seen, ...fingerprintsOf(text)]);
  const unseen = linesOf(current).filter((line) => !known.has(fingerprint(line)));
  return [text, ...unseen].filter(Boolean).join('\n');
}

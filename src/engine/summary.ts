import { gameOf } from './games';
import type { Summary, Tag } from './layout';
import type { Note } from './note';
import type { Mark, Sheet } from './sheet';
import { runningTimers } from './states';

export const summaryOf = (sheet: Sheet) => gameOf(sheet).summary(sheet);

/** Penalties to all actions add up. */
export const penaltyOf = ({ penalties }: Summary) =>
  penalties.reduce((total, { amount }) => total + amount, 0);

/** Whether the sheet shows a body, on which to choose the segment that is hit. */
export const hasBody = (sheet: Sheet) =>
  gameOf(sheet).hits?.located || sheet.armour.items.some(({ stowed }) => !stowed);

export const nameOfMark = ({ text, preset = '' }: Mark): Note => ({
  key: 'mark.name',
  with: { text, preset },
});

/** Everything about a sheet that fits in a tag, for places that show nothing else of it. */
export const allTagsOf = (sheet: Sheet): Tag[] => [
  ...summaryOf(sheet).tags,
  ...runningTimers(sheet).map(({ tag, count }): Tag => ({
    key: tag,
    with: { n: sheet.count[count] ?? 0 },
    tone: 'warn',
  })),
  ...sheet.marks.map((mark): Tag => ({ ...nameOfMark(mark), tone: 'bad' })),
];

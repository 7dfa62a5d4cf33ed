import { gameOf } from './games';
import type { Layout, Summary, Switches, Tag } from './layout';
import type { Note } from './note';
import type { Mark, Sheet } from './sheet';
import { holds, runningTimers } from './states';

export const summaryOf = (sheet: Sheet) => gameOf(sheet).summary(sheet);

/** The boxes of these states, each with its count if it has one, such as the rounds of a stun. */
export const switchesOf = (sheet: Sheet, keys: readonly string[]): Switches => ({
  kind: 'switches',
  label: { key: 'states' },
  place: 'bare',
  boxes: keys.map((key) => ({
    key,
    label: { key: `state.${key}` },
    on: holds(gameOf(sheet), sheet, key),
    hint: String(sheet.count[key] || ''),
  })),
});

/** The game's layout, ending with any switch that it does not place, so that none is out of reach. */
export function layoutOf(sheet: Sheet): Layout {
  const game = gameOf(sheet);
  const layout = game.layout?.(sheet) ?? { stats: [], tracks: [] };
  const placed = layout.tracks.flatMap((track) => (track.kind === 'switches' ? track.boxes : []));
  const rest = game.switches(sheet).filter((key) => !placed.some((box) => box.key === key));
  return rest.length ? { ...layout, tracks: [...layout.tracks, switchesOf(sheet, rest)] } : layout;
}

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

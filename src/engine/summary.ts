import { gameOf } from './games';
import type { Layout, Summary, Switches, Tag, Stat } from './layout';
import type { Note } from './note';
import type { Mark, Sheet } from './sheet';
import { holds, runningTimers } from './states';

export const nameOfMark = ({ text, preset = '' }: Mark): Note => ({
  key: 'mark.name',
  with: { text, preset },
});

const isDead = (sheet: Sheet) => holds(gameOf(sheet), sheet, 'dead');

/** G-5: the dead are only dead. T-13: a condition's penalty adds to the game's own. */
export function summaryOf(sheet: Sheet): Summary {
  const summary = gameOf(sheet).summary(sheet);
  if (isDead(sheet)) {
    const tags = summary.tags.filter(({ key }) => key === 'state.dead' || key === 'state.destroyed');
    return { ...summary, penalties: [], tags };
  }
  const conditions = sheet.marks.flatMap((mark) =>
    mark.kind === 'condition' && mark.penalty
      ? { ...nameOfMark(mark), rule: 'T-13', amount: mark.penalty }
      : [],
  );
  return { ...summary, penalties: [...summary.penalties, ...conditions] };
}

/** The boxes of those of these states that can be ticked now, each with any count, such as a stun's rounds. */
export const switchesOf = (sheet: Sheet, keys: readonly string[]): Switches => ({
  kind: 'switches',
  label: { key: 'states' },
  place: 'bare',
  boxes: keys
    .filter((key) => gameOf(sheet).switches(sheet).includes(key))
    .map((key) => ({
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

/** Everything about a sheet that fits in a tag, for places that show nothing else of it. */
export const allTagsOf = (sheet: Sheet): Tag[] => [
  ...summaryOf(sheet).tags,
  ...(isDead(sheet) ? [] : runningTimers(sheet)).map(({ tag, count }): Tag => ({
    key: tag,
    with: { n: sheet.count[count] ?? 0 },
    tone: 'warn',
  })),
  ...sheet.marks.map((mark): Tag => ({ ...nameOfMark(mark), tone: 'bad' })),
];

/** A figure that a profile may leave blank. */
export const statIfSet = (key: string, value: unknown, frame: Stat['frame']): Stat[] =>
  typeof value === 'number' ? [{ label: { key }, value, frame }] : [];

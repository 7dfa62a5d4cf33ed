import type { Tag } from '../../engine/layout';
import { titleOf } from '../../engine/rolls';
import type { Sheet } from '../../engine/sheet';
import { allTagsOf, layoutOf, penaltyOf, summaryOf } from '../../engine/summary';
import type { Text } from '../i18n/text';

const ENDS = ['state.dead', 'state.destroyed'];

function read(sheet: Sheet) {
  const summary = summaryOf(sheet);
  const { stats, tracks: all } = layoutOf(sheet);
  const tracks = all.filter(({ onCard }) => onCard);
  const said = allTagsOf(sheet).filter(({ tone }) => tone !== 'plain' || !stats.length);
  // A card's boxes have no captions, so the ticked ones are also named.
  const ticked = tracks
    .flatMap((track) => (track.kind === 'switches' ? track.boxes : []))
    .filter(({ on, label }) => on && !said.some(({ key }) => key === label.key || ENDS.includes(key)))
    .map(({ label }): Tag => ({ ...label, tone: 'grave' }));
  const dying = said.find(({ key }) => key === 'state.dying');
  /** Why it is out of the fight. */
  const fall = dying ?? (summary.down ? said.find(({ tone }) => tone === 'grave') : undefined);
  const state: 'dying' | 'down' | 'up' = dying ? 'dying' : summary.down ? 'down' : 'up';
  const tags = [...ticked, ...said.filter((tag) => tag !== fall)];
  return { summary, stats, tracks, tags, fall, state, penalty: penaltyOf(summary) };
}

const known = new WeakMap<Sheet, ReturnType<typeof read>>();

/** What a card shows of a sheet. It is worked out once for each state of the sheet. */
export function cardDataOf(sheet: Sheet) {
  const data = known.get(sheet) ?? read(sheet);
  known.set(sheet, data);
  return data;
}

export const owedTags = (t: Text, { owed }: Sheet) =>
  owed.map((roll): Tag => ({ key: 'owesRoll', with: { roll: t.note(titleOf(roll)) }, tone: 'grave' }));

import { annotated, marked, profileSet, renamed, unmarked } from './common-facts';
import { DESCRIPTION, NAME, readField, readOrRefuse } from './fields';
import type { Decision, Play, Topic } from './game';
import { MARK_PENALTY, MARK_TURNS, NOTES } from './hand-edits';
import { refuse, type Values } from './note';
import type { Mark } from './sheet';
import { markState } from './states';

/** States only what differs, so two devices can each change a different field. */
function editProfile(play: Play, given: Values): Decision {
  const { sheet } = play;
  const read = readOrRefuse([NAME, ...play.game.profile], { name: sheet.name, ...sheet.profile, ...given });
  if ('refused' in read) return read;
  const { name, ...profile } = read.values;
  const changes = Object.entries(profile).filter(([key, value]) => value !== sheet.profile[key]);
  play.say('hand.edited', 'G-2');
  if (name !== sheet.name) {
    play.say('hand.field', undefined, { key: 'name', from: sheet.name, to: String(name) });
    play.record(renamed({ name: String(name), own: sheet.number ? true : undefined }));
  }
  for (const [key, to] of changes)
    play.say('hand.field', undefined, { key, from: sheet.profile[key] ?? '', to });
  if (changes.length) play.record(profileSet({ profile: Object.fromEntries(changes) }));
  return play.facts.length ? undefined : refuse('nothing');
}

function writeNotes(play: Play, notes: string): Decision {
  const read = readField(NOTES, notes);
  if ('problem' in read) return { refused: read.problem };
  if (read.value === play.sheet.notes) return refuse('nothing');
  play.say('hand.notes');
  play.record(annotated({ text: String(read.value) }));
}

export const markFields = (mark?: Mark) => [
  mark?.preset ? DESCRIPTION : { ...DESCRIPTION, required: true },
  ...(!mark || mark.severity || mark.kind === 'condition' ? [MARK_PENALTY] : []),
  ...(mark?.kind === 'wound' ? [] : [MARK_TURNS]),
];

/** Adds a free-text condition, or rewrites any mark. */
function writeMark(play: Play, id: string | undefined, given: Values): Decision {
  const old = play.sheet.marks.find((mark) => mark.id === id);
  if (id && !old) return refuse('gone');
  const read = readOrRefuse(markFields(old), given);
  if ('refused' in read) return read;
  const { values } = read;
  const mark: Mark = {
    ...(old ?? { id: play.context.key, kind: 'condition' }),
    text: String(values.description),
    turns: Number(values.turns) || undefined,
    penalty: Number(values.penalty) || undefined,
  };
  play.say('mark.written', 'G-2', { text: mark.text, preset: mark.preset ?? '' });
  if (mark.turns) play.say('mark.lasts', 'G-3', { turns: mark.turns });
  play.record(marked({ mark }, old && markState(old.id)));
}

function removeMark(play: Play, id: string): Decision {
  const mark = play.sheet.marks.find((one) => one.id === id);
  if (!mark) return refuse('gone');
  play.say('mark.removed', 'G-2', { text: mark.text, preset: mark.preset ?? '' });
  play.record(unmarked({ id }));
}

export const WRITING = {
  deciders: {
    edit: (play, { values }: { values: Values }) => editProfile(play, values),
    notes: (play, { text }: { text: string }) => writeNotes(play, text),
    mark: (play, { id, values }: { id?: string; values: Values }) => writeMark(play, id, values),
    unmark: (play, { id }: { id: string }) => removeMark(play, id),
  },
} satisfies Topic;

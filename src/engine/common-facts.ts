import * as v from 'valibot';
import { factKind, integer, natural, valuesSchema, word } from './fact';
import { readFields, TEXT_LIMITS } from './fields';
import { gameOf } from './games';
import { mergeText } from './merge-text';
import { announced } from './profile';
import { rollSchema } from './rolls';
import { markSchema, MINUTES, type Sheet } from './sheet';
import { runningTimers } from './states';
import { refillAt } from './trackers/model';

function shift(sheet: Sheet, key: string, by: number): void {
  if (Object.hasOwn(sheet.count, key)) sheet.count[key] = (sheet.count[key] ?? 0) + by;
}

export const added = factKind('add', { key: word, by: integer }, (sheet: Sheet, { key, by }) =>
  shift(sheet, key, by),
);

/** T-12: clearing this refills the trackers that wait for a combat's end. Release 1 takes it for an unknown count. */
export const SPENT_IN_COMBAT = 'spentInCombat';

export const cleared = factKind('clear', { key: word }, (sheet: Sheet, { key }) =>
  key === SPENT_IN_COMBAT ? refillAt(sheet, 'combat') : shift(sheet, key, -(sheet.count[key] ?? 0)),
);

/** Lengthens a duration to at least this much: of two, the longer stays. */
export const raised = factKind('raise', { key: word, to: natural }, (sheet: Sheet, { key, to }) =>
  shift(sheet, key, Math.max(0, to - (sheet.count[key] ?? 0))),
);

/** G-2: applies as a difference, so a hit made meanwhile on another device still counts. */
export const corrected = factKind(
  'correct',
  { key: word, from: integer, to: integer },
  (sheet: Sheet, { key, from, to }) => shift(sheet, key, to - from),
);

export const flagged = factKind('flag', { key: word, on: v.boolean() }, (sheet: Sheet, { key, on }) => {
  if (Object.hasOwn(sheet.flag, key)) sheet.flag[key] = on;
});

const owing = (type: string, version: number) =>
  factKind(
    type,
    { roll: rollSchema, index: natural },
    (sheet: Sheet, fact, moment) => {
      const part = fact.roll.resting ? sheet.rest.entry : undefined;
      const roll = { ...fact.roll, entry: moment.entry, index: fact.index, part, found: { ...moment.found } };
      sheet.owed = [...sheet.owed, roll];
    },
    version,
  );

export const owes = owing('owe', 1);
/** Release 1 reads only sums of dice and numbers, and would call an `owe` of any others damaged. */
export const owesAnyDice = owing('owe.dice', 2);

/** Writes a mark, or rewrites the one with the same id. */
export const marked = factKind('mark', { mark: markSchema }, (sheet: Sheet, { mark }) => {
  const known = sheet.marks.some(({ id }) => id === mark.id);
  sheet.marks = known ? sheet.marks.map((old) => (old.id === mark.id ? mark : old)) : [...sheet.marks, mark];
});

export const unmarked = factKind('unmark', { id: word }, (sheet: Sheet, fact) => {
  sheet.marks = sheet.marks.filter(({ id }) => id !== fact.id);
});

export const turnStarted = factKind('turn.start', {}, (sheet: Sheet, _fact, { round }) => {
  sheet.turnIn = round;
  refillAt(sheet, 'turn');
  const timed = sheet.marks.filter(({ turns }) => turns).map(({ id }) => id);
  sheet.turn = { running: [...runningTimers(sheet).map(({ count }) => count), ...timed] };
});

/** G-3: a duration gained during the turn is not counted down, so it always costs a whole turn. */
export const turnEnded = factKind('turn.end', {}, (sheet: Sheet) => {
  const counts = (id: string) => sheet.turn?.running.includes(id) ?? true;
  for (const { count } of runningTimers(sheet)) if (counts(count)) shift(sheet, count, -1);
  sheet.marks = sheet.marks.flatMap((mark) => {
    if (!mark.turns || !counts(mark.id)) return mark;
    return mark.turns > 1 ? { ...mark, turns: mark.turns - 1 } : [];
  });
  sheet.turn = undefined;
});

export const restBegan = factKind(
  'rest.begin',
  { minutes: natural, options: valuesSchema },
  (sheet: Sheet, { minutes, options }, { entry }) => {
    sheet.rest = { clock: sheet.rest.clock, left: sheet.rest.left + minutes, options, entry };
  },
);

export const rested = factKind('rest.pass', { minutes: natural }, (sheet: Sheet, { minutes }) => {
  const { clock, left } = sheet.rest;
  sheet.rest = { ...sheet.rest, clock: clock + minutes, left: Math.max(0, left - minutes) };
  if (sheet.rest.clock >= MINUTES.hour) refillAt(sheet, 'rest');
});

export const restBroken = factKind('rest.break', {}, (sheet: Sheet) => {
  sheet.rest = { clock: 0, left: 0, options: {} };
});

/** A minion with a name of its `own` needs no number. It gets it back with its old name. */
export const renamed = factKind(
  'name',
  { name: word, own: v.optional(v.boolean()) },
  (sheet: Sheet, { name, own }) => {
    const { number } = sheet;
    const was = sheet.was ?? (own && number ? { name: sheet.name, number } : undefined);
    if (was) [sheet.number, sheet.was] = was.name === name ? [was.number, undefined] : [undefined, was];
    sheet.name = name;
  },
);

/** Replay keeps a profile within its game's ranges. A field that this edition lacks is kept, for one that has it. */
export const profileSet = factKind('profile', { profile: valuesSchema }, (sheet: Sheet, { profile }) => {
  const { values } = readFields(gameOf(sheet).profile, { ...sheet.profile, ...profile });
  sheet.profile = { ...sheet.profile, ...values };
});

export const annotated = factKind(
  'notes',
  { text: v.pipe(v.string(), v.maxLength(TEXT_LIMITS.notes)), seen: v.optional(v.array(v.number())) },
  (sheet: Sheet, { text, seen }) => {
    // Release 1 does not say which lines its writer had seen, and replaces them all.
    sheet.notes = seen ? mergeText(sheet.notes, text, seen) : text;
  },
);

export const hid = factKind('hide', {}, (sheet: Sheet) => {
  sheet.hidden = true;
});

export const revealed = factKind('reveal', {}, (sheet: Sheet) => {
  sheet.privateNotes = [sheet.privateNotes, sheet.notes].filter(Boolean).join('\n\n');
  sheet.notes = '';
  sheet.hidden = false;
  sheet.wasHidden = true;
});

export const deletedOrRestored = factKind('delete', { on: v.boolean() }, (sheet: Sheet, { on }) => {
  sheet.deleted = on;
});

export const COMMON_FACTS = [
  ...[
    announced,
    added,
    cleared,
    raised,
    corrected,
    flagged,
    owes,
    owesAnyDice,
    marked,
    unmarked,
    turnStarted,
    turnEnded,
  ],
  ...[restBegan, rested, restBroken, renamed, profileSet, annotated, hid, revealed, deletedOrRestored],
];

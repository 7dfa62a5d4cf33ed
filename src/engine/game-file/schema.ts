import * as v from 'valibot';
import { GAME_LIMITS, LARGEST } from './limits';

const about = <S extends v.GenericSchema>(schema: S, description: string) =>
  v.pipe(schema, v.description(description));
const maybe = <S extends v.GenericSchema>(schema: S, description: string) =>
  v.optional(about(schema, description));

const name = v.pipe(v.string(), v.regex(/^[A-Za-zÀ-ÖØ-öø-ÿ][A-Za-zÀ-ÖØ-öø-ÿ0-9_]{0,39}$/, 'name'));
/** YAML reads `hint: 2` as a number, which is as good a text as any. */
const figure = v.pipe(v.number(), v.transform(String));
const words = v.union([v.pipe(v.string(), v.maxLength(1000)), figure]);
const language = v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[A-Za-z]{2,4})?$/, 'language'));
const text = v.union([words, v.record(language, words)]);
const formula = v.union([v.number(), v.boolean(), v.string()]);
const whole = v.pipe(v.number(), v.integer(), v.minValue(-LARGEST), v.maxValue(LARGEST));
const list = <S extends v.GenericSchema>(item: S) => v.pipe(v.array(item), v.maxLength(GAME_LIMITS.names));
const named = <S extends v.GenericSchema>(item: S) =>
  v.pipe(v.record(name, item), v.maxEntries(GAME_LIMITS.names));

export type Text = v.InferOutput<typeof text>;
export type FormulaText = v.InferOutput<typeof formula>;

const targets = v.union([v.string(), list(v.string())]);
const option = v.union([name, v.pipe(v.string(), v.regex(/^\d{1,5}$/, 'name'))]);
const optionList = list(
  v.union([option, v.pipe(v.number(), v.integer(), v.minValue(0), v.transform(String))]),
);
const labelledOptions = v.pipe(v.record(option, text), v.maxEntries(GAME_LIMITS.names));

const label = maybe(text, 'What the sheet calls it. Without one, its name is used.');
const was = maybe(name, 'Its first name, if it has been renamed. Sheets then keep what they had in it.');

const input = v.strictObject({
  label,
  was,
  kind: v.optional(v.picklist(['number', 'switch', 'choice', 'choices', 'text', 'dice', 'slots'])),
  default: maybe(formula, 'What it starts as. A number without one must be filled in.'),
  min: v.optional(whole),
  max: v.optional(whole),
  options: maybe(
    v.union([optionList, labelledOptions]),
    'For a choice: names or numbers, perhaps with labels.',
  ),
  group: maybe(text, 'Forms fold it away under this heading.'),
});

const row = v.strictObject({
  name,
  label,
  size: maybe(formula, 'How many slots it has. Without one, 1.'),
  only: maybe(formula, 'When a step may fill it.'),
  hint: v.optional(text),
});

const track = v.strictObject({
  label,
  was,
  kind: v.picklist(['pool', 'boxes', 'clock', 'counter', 'slots', 'ladder']),
  max: maybe(formula, 'Without one, the field of the same name.'),
  min: maybe(formula, 'How low a pool goes. Without one, 0.'),
  limit: maybe(formula, 'A passing ceiling on a pool, below its maximum.'),
  overflow: maybe(name, 'The track that takes what does not fit, or the condition that is then ticked.'),
  rollover: maybe(name, 'When the last box is marked they all clear, and this track gains 1.'),
  until: maybe(formula, 'While this holds, the track is cleared.'),
  show: maybe(formula, 'Which sheets draw it.'),
  penalty: maybe(formula, 'What it does to all actions.'),
  levels: maybe(list(text), 'What each box means.'),
  rows: v.optional(list(row)),
  ink: v.optional(v.picklist(['red', 'violet', 'gold'])),
  hint: v.optional(text),
});

const condition = v.strictObject({
  label,
  was,
  when: maybe(formula, 'It holds by itself while this does.'),
  until: maybe(formula, 'A tick clears by itself when this holds.'),
  show: maybe(formula, 'Which sheets draw its box. It is always drawn while it holds.'),
  penalty: maybe(formula, 'What it does to all actions.'),
  means: maybe(v.picklist(['down', 'dead']), 'Out of the fight, or past all help.'),
  group: maybe(text, 'The heading of its box.'),
});

const stepEntries = {
  if: v.optional(formula),
  let: v.optional(name),
  be: v.optional(formula),
  add: v.optional(formula),
  subtract: v.optional(formula),
  set: v.optional(v.string()),
  rewrite: v.optional(name),
  to: v.optional(v.union([formula, list(v.string())])),
  from: v.optional(targets),
  tick: v.optional(targets),
  clear: v.optional(targets),
  fill: v.optional(name),
  lower: v.optional(name),
  at: v.optional(formula),
  owe: v.optional(name),
  do: v.optional(name),
  repeat: v.optional(formula),
  refuse: v.optional(text),
  stop: v.optional(v.literal(true)),
  say: v.optional(text),
  result: v.optional(text),
  tone: v.optional(v.picklist(['good', 'warn', 'bad', 'grave'])),
  rule: v.optional(v.string()),
};

export interface Step extends v.InferOutput<v.StrictObjectSchema<typeof stepEntries, undefined>> {
  then?: Step[];
  else?: Step[];
}

const nested = v.lazy((): v.GenericSchema<unknown, Step[]> => steps);
const steps = list(v.strictObject({ ...stepEntries, then: v.optional(nested), else: v.optional(nested) }));
const options = maybe(named(v.nullish(input, {})), 'What is asked first. Steps read each by its name.');
const period = v.pipe(v.string(), v.regex(/^[1-9]\d{0,2} (minute|hour|day|week)s?$/, 'period'));

const roll = v.strictObject({
  label,
  dice: about(v.string(), 'Such as 1d20 or 1d{hitDie}.'),
  bonus: v.optional(formula),
  atLeast: maybe(formula, 'It passes when the dice and the bonus reach this.'),
  atMost: maybe(formula, 'It passes when the dice show this or less.'),
  while: maybe(name, 'The condition without which it is no longer owed.'),
  rule: v.optional(v.string()),
  steps: v.optional(steps),
  pass: v.optional(steps),
  fail: v.optional(steps),
});

const action = v.strictObject({
  label,
  options,
  when: maybe(formula, 'Otherwise it has no button, and is refused.'),
  button: maybe(v.picklist(['sheet', 'menu', 'none']), 'Where its button is. Without one, the menu.'),
  show: maybe(formula, 'Otherwise a button of the sheet waits in the menu.'),
  steps,
});

const tests = v.strictObject({
  dice: about(v.string(), 'Such as 1d20, 4dF or d6 for a pool.'),
  pass: about(
    v.picklist(['atLeast', 'atMost', 'highest']),
    'Dice + skill against a difficulty; dice against the skill; or the highest of as many dice as the skill.',
  ),
  advantage: maybe(v.boolean(), 'Whether a test can roll twice, and keep the better or the worse.'),
  disadvantage: maybe(formula, 'When the sheet rolls twice and keeps the worse. It can read `attacking`.'),
  defence: maybe(formula, "What an attack must reach, read from the target's sheet."),
  critical: maybe(whole, 'The face that always hits, and doubles the damage dice.'),
  fumble: maybe(whole, 'The face that always misses.'),
  skills: maybe(
    list(name),
    'The fields and values that can be tested, besides the skills that a sheet adds.',
  ),
});

export const gameSchema = v.strictObject({
  $schema: v.optional(v.string()),
  name: text,
  credit: maybe(text, 'Who made the game, and under which licence.'),
  fields: maybe(named(v.nullish(input, {})), 'What a new sheet asks for.'),
  values: maybe(
    named(v.union([formula, v.strictObject({ label, formula })])),
    'What follows from the rest of the sheet.',
  ),
  tracks: v.optional(named(track)),
  conditions: v.optional(named(v.nullable(condition))),
  hit: v.optional(
    v.strictObject({ amount: maybe(name, "The keypad's number. Without one, damage."), options, steps }),
  ),
  heal: maybe(list(name), 'The tracks that the Heal button mends. Without it, every pool.'),
  turn: maybe(steps, 'What happens as a turn starts.'),
  rest: v.optional(list(v.strictObject({ every: period, first: v.optional(period), steps }))),
  rolls: v.optional(named(roll)),
  actions: v.optional(named(action)),
  tests: v.optional(tests),
  initiative: v.optional(
    v.strictObject({
      dice: v.optional(v.string()),
      bonus: v.optional(formula),
      roundSeconds: v.optional(v.pipe(whole, v.minValue(1))),
    }),
  ),
  sheet: v.optional(
    v.strictObject({
      main: maybe(
        v.union([name, list(name)]),
        'The track with the big number, or several to add up. Without one, the first.',
      ),
      stats: maybe(list(name), 'The fields and values that are framed at the top.'),
      half: maybe(list(name), 'The tracks that share a line.'),
    }),
  ),
  rules: v.optional(
    v.record(
      v.pipe(v.string(), v.regex(/^[A-Z]{1,4}-\d{1,3}$/, 'ruleId')),
      v.strictObject({ name: text, text: v.optional(text), ruling: v.optional(text) }),
    ),
  ),
});

export type Definition = v.InferOutput<typeof gameSchema>;
export type InputDefinition = v.InferOutput<typeof input>;
export type TrackDefinition = v.InferOutput<typeof track>;
export type RollDefinition = v.InferOutput<typeof roll>;

/** Every key that the language has, to suggest in place of a misspelt one. */
export const KEYWORDS = [gameSchema, input, row, track, condition, roll, action, tests]
  .flatMap(({ entries }) => Object.keys(entries))
  .concat(Object.keys(stepEntries), [
    'then',
    'else',
    'formula',
    'amount',
    'every',
    'first',
    'main',
    'stats',
    'half',
    'text',
    'ruling',
    'roundSeconds',
  ]);

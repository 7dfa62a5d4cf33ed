import * as v from 'valibot';
import { GAME_LIMITS, LARGEST } from './limits';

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

const label = v.optional(text);
const was = v.optional(name);

const input = v.strictObject({
  label,
  was,
  kind: v.optional(v.picklist(['number', 'switch', 'choice', 'choices', 'text', 'dice', 'slots'])),
  default: v.optional(formula),
  min: v.optional(whole),
  max: v.optional(whole),
  options: v.optional(v.union([optionList, labelledOptions])),
  group: v.optional(text),
});

const row = v.strictObject({
  name,
  label,
  size: v.optional(formula),
  only: v.optional(formula),
  hint: v.optional(text),
});

const track = v.strictObject({
  label,
  was,
  kind: v.picklist(['pool', 'boxes', 'clock', 'counter', 'slots', 'ladder']),
  max: v.optional(formula),
  min: v.optional(formula),
  start: v.optional(formula),
  limit: v.optional(formula),
  overflow: v.optional(name),
  rollover: v.optional(name),
  until: v.optional(formula),
  show: v.optional(formula),
  penalty: v.optional(formula),
  levels: v.optional(list(text)),
  rows: v.optional(list(row)),
  ink: v.optional(v.picklist(['red', 'violet', 'gold'])),
  hint: v.optional(text),
});

const condition = v.strictObject({
  label,
  was,
  when: v.optional(formula),
  until: v.optional(formula),
  show: v.optional(formula),
  penalty: v.optional(formula),
  means: v.optional(v.picklist(['down', 'dead'])),
  group: v.optional(text),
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
const options = v.optional(named(v.nullish(input, {})));
const period = v.pipe(v.string(), v.regex(/^[1-9]\d{0,2} (minute|hour|day|week)s?$/, 'period'));

const roll = v.strictObject({
  label,
  dice: v.string(),
  bonus: v.optional(formula),
  atLeast: v.optional(formula),
  atMost: v.optional(formula),
  while: v.optional(name),
  rule: v.optional(v.string()),
  steps: v.optional(steps),
  pass: v.optional(steps),
  fail: v.optional(steps),
});

const action = v.strictObject({
  label,
  options,
  when: v.optional(formula),
  button: v.optional(v.picklist(['sheet', 'menu', 'none'])),
  show: v.optional(formula),
  steps,
});

const tests = v.strictObject({
  dice: v.string(),
  pass: v.picklist(['atLeast', 'atMost', 'highest', 'successes']),
  advantage: v.optional(v.boolean()),
  disadvantage: v.optional(formula),
  defence: v.optional(formula),
  critical: v.optional(whole),
  fumble: v.optional(whole),
  skills: v.optional(list(name)),
});

export const gameSchema = v.strictObject({
  $schema: v.optional(v.string()),
  name: text,
  credit: v.optional(text),
  fields: v.optional(named(v.nullish(input, {}))),
  values: v.optional(named(v.union([formula, v.strictObject({ label, formula })]))),
  tracks: v.optional(named(track)),
  conditions: v.optional(named(v.nullable(condition))),
  hit: v.optional(v.strictObject({ amount: v.optional(name), options, steps })),
  heal: v.optional(list(name)),
  turn: v.optional(steps),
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
      main: v.optional(v.union([name, list(name)])),
      outOf: v.optional(formula),
      stats: v.optional(list(name)),
      half: v.optional(list(name)),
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
    'outOf',
    'stats',
    'half',
    'text',
    'ruling',
    'roundSeconds',
  ]);

import * as v from 'valibot';
import { valuesSchema, word } from '../engine/fact';
import { envelopeFields, idSchema, naturalSchema } from './envelope';

const key = v.optional(v.pipe(v.string(), v.maxLength(200)));

const ids = v.optional(v.array(idSchema));

const LAST_DATE = 8.64e15;

export const entrySchema = v.object({
  ...envelopeFields,
  at: v.pipe(naturalSchema, v.maxValue(LAST_DATE)),
  batch: idSchema,
  action: word,
  facts: v.array(v.looseObject({ type: word, needs: v.optional(word) })),
  notes: v.array(v.object({ key: word, rule: v.optional(word), with: v.optional(valuesSchema) })),
  cause: v.optional(idSchema),
  answers: v.optional(naturalSchema),
  part: v.optional(idSchema),
  needs: key,
  once: key,
  same: key,
  like: key,
  round: key,
  seen: v.optional(v.record(idSchema, naturalSchema)),
  undo: ids,
  redo: ids,
  keep: ids,
  unasked: v.optional(v.boolean()),
  replaces: v.optional(idSchema),
});

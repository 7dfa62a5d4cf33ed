import * as v from 'valibot';
import { conditionsOf } from '../conditions';
import type { Action } from '../decide';
import { integer, natural, phrase, word } from '../fact';
import { gearOf } from '../gear';
import type { Sheet } from '../sheet';
import { trackerSchema, trackersOf } from '../trackers/model';

/** A sheet's trackers, gear and conditions as plain data, with no ids, to carry to another sheet. */
export const belongingsSchema = v.object({
  trackers: v.optional(v.array(trackerSchema), []),
  gear: v.optional(v.array(v.object({ name: word, quantity: natural })), []),
  conditions: v.optional(
    v.array(v.object({ name: phrase, penalty: integer, turns: v.optional(natural) })),
    [],
  ),
});

export type Belongings = v.InferOutput<typeof belongingsSchema>;

export const belongingsOf = (sheet: Sheet): Belongings => ({
  trackers: trackersOf(sheet).map(({ id, ...tracker }) => tracker),
  gear: gearOf(sheet).map(({ name, quantity }) => ({ name, quantity })),
  conditions: conditionsOf(sheet).map(({ text, penalty = 0, turns }) => ({ name: text, penalty, turns })),
});

/** The actions that give them to a sheet. */
export const actionsToGive = ({
  trackers = [],
  gear = [],
  conditions = [],
}: Partial<Belongings>): Action[] => [
  ...trackers.map((values): Action => ({ type: 'tracker', values })),
  ...gear.map((values): Action => ({ type: 'gear', values })),
  ...conditions.map(({ turns = '', ...rest }): Action => ({ type: 'condition', values: { ...rest, turns } })),
];

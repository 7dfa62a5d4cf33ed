import * as v from 'valibot';
import { factKind, phrase, word } from '../engine/fact';

const glimpseSchema = v.object({ slot: word, name: phrase, health: v.picklist(['unhurt', 'hurt', 'down']) });

/** All that players know of a hidden opponent that the GM shows by name. */
export type Glimpse = v.InferOutput<typeof glimpseSchema>;

export interface WithGlimpses {
  /** By an id that leads to the sheet only on a device that has it. A group shares one slot. */
  glimpses?: Readonly<Record<string, Glimpse>>;
}

export const glimpsesAt = (table: WithGlimpses | undefined) =>
  Object.entries(table?.glimpses ?? {}).map(([id, glimpse]) => ({ id, ...glimpse }));

/** Shows an opponent, or changes what is shown. Without a glimpse, it is out of sight again. */
export const glimpsed = factKind(
  'table.glimpse',
  { id: word, glimpse: v.optional(glimpseSchema) },
  (table: WithGlimpses, { id, glimpse }) => {
    const others = Object.entries(table.glimpses ?? {}).filter(([other]) => other !== id);
    table.glimpses = glimpse ? { ...table.glimpses, [id]: glimpse } : Object.fromEntries(others);
  },
  2,
);

import * as v from 'valibot';

/** A game that a user wrote, as entries carry it. It never changes: an edit is the next edition of its family. */
export const gameSourceSchema = v.object({
  /** The hash of the rest. */
  id: v.pipe(v.string(), v.regex(/^file-\w{24}$/)),
  family: v.pipe(v.string(), v.regex(/^g[0-9a-f]{9}$/)),
  edition: v.number(),
  text: v.string(),
});

export type GameSource = v.InferOutput<typeof gameSourceSchema>;

import { decide } from '../engine/decide';
import type { Note, Refusal, Values } from '../engine/note';
import { advanceClock } from './clock';
import { contextOf, type Gesture } from './gesture';
import type { SheetView } from './view';

export interface Rest {
  resters: readonly { log: string; options: Values }[];
  minutes: number;
  /** For the party's rest, the table whose clock it moves (T-11). */
  table?: string;
}

export function whyCannotRest({ sheet }: SheetView): Note | undefined {
  const play = decide(sheet, { type: 'rest', minutes: 1 }, contextOf(undefined, 'trial'));
  return 'refused' in play ? play.refused : undefined;
}

/** G-4: nobody rests if anyone is refused. */
export function restTogether(gesture: Gesture, { resters, minutes, table }: Rest): Refusal | undefined {
  for (const { log, options } of resters) {
    const result = gesture.act(log, { type: 'rest', minutes, options });
    if ('refused' in result) {
      gesture.abandon();
      return result;
    }
  }
  const logs = resters.map(({ log }) => log);
  if (table) advanceClock(gesture, table, minutes, logs);
}

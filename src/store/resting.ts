import type { Note, Values } from '../engine/note';
import { perform } from './gestures';
import { die } from './random';

/** G-4: one batch, with its rolls too if the app is to roll them. Nobody rests if anyone is refused. */
export function restTogether(
  resters: readonly { log: string; options: Values }[],
  minutes: number,
  rolls: 'asking' | 'rolling',
): Note | undefined {
  return perform((gesture) => {
    for (const { log, options } of resters) {
      const result = gesture.act(log, { type: 'rest', minutes, options });
      if ('refused' in result) {
        gesture.entries.length = 0;
        return result.refused;
      }
      if (rolls === 'rolling') gesture.rollAll(log, die);
    }
  });
}

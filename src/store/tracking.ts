import type { Note } from '../engine/note';
import type { TrackerChange } from '../engine/trackers/changes';
import { track } from '../log/tracking';
import { perform } from './gestures';

export function changeTracker(log: string, change: TrackerChange): Note | undefined {
  const result = perform((gesture) => track(gesture, log, change));
  return 'refused' in result && result.refused.key !== 'refused.nothing' ? result.refused : undefined;
}

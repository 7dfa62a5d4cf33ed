import type { Gesture } from '../log/gesture';
import { perform } from './gestures';
import { notesDuring, putNotes, writePages } from './notes';

/** A hidden sheet's shared notes wait in the notebook, and enter its log only now. */
export function revealSheet(gesture: Gesture, log: string): void {
  const { shared } = notesDuring(gesture, log);
  if ('refused' in gesture.act(log, { type: 'reveal' }) || !shared) return;
  putNotes(gesture, log, 'shared', shared);
  writePages(gesture, log, [['unrevealed', '']]);
}

export const reveal = (logs: readonly string[]) =>
  perform((gesture) => logs.forEach((log) => revealSheet(gesture, log)));

import * as v from 'valibot';
import { factKind, integer, word } from '../fact';
import { clamp } from '../note';
import { freshValue, trackerSchema, trackersOf, type Tracking } from './model';

export const trackerMade = factKind(
  'tracker.make',
  { id: word, tracker: trackerSchema },
  (holder: Tracking, { id, tracker }) => {
    const made = { ...tracker, id, value: Math.min(tracker.value, tracker.max) };
    holder.trackers = [...trackersOf(holder).filter((one) => one.id !== id), made];
  },
  2,
);

/** `by` is a difference, so that two shots fired apart both count. Without it the tracker refills. */
export const trackerChanged = factKind(
  'tracker.change',
  { id: word, edits: v.optional(v.partial(trackerSchema)), by: v.optional(integer) },
  (holder: Tracking, { id, edits, by }) => {
    holder.trackers = trackersOf(holder).map((old) => {
      if (old.id !== id) return old;
      const one = { ...old, ...edits, id };
      return { ...one, value: by === undefined ? freshValue(one) : clamp(old.value + by, 0, one.max) };
    });
  },
  2,
);

export const trackerDropped = factKind(
  'tracker.drop',
  { id: word },
  (holder: Tracking, { id }) => {
    holder.trackers = trackersOf(holder).filter((one) => one.id !== id);
  },
  2,
);

export const TRACKER_FACTS = [trackerMade, trackerChanged, trackerDropped];

import * as v from 'valibot';
import { choice, NAME, number, readOrRefuse, type Field } from '../fields';
import type { Refusal, Values } from '../note';
import { freshValue, SHAPES, trackerSchema, type TrackerData } from './model';

export const LARGEST = { boxes: 40, counter: 9999, clock: 24 };

export function trackerFields(given: Values): Field[] {
  const largest = LARGEST[SHAPES.find((shape) => shape === given.shape) ?? 'boxes'];
  return [
    NAME,
    choice('shape', SHAPES),
    choice('refill', ['never', 'turn', 'combat', 'rest']),
    number('max', 1, largest),
    number('value', 0, Math.min(largest, Number(given.max) || largest), { initial: '' }),
  ];
}

/** A tracker from what was entered. With no value it starts fresh. */
export function readTracker(given: Values): TrackerData | Refusal {
  const read = readOrRefuse(trackerFields(given), given);
  if ('refused' in read) return read;
  const { values } = read;
  const tracker = v.parse(trackerSchema, { ...values, value: Number(values.value) });
  return values.value === '' ? { ...tracker, value: freshValue(tracker) } : tracker;
}

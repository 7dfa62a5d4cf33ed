import type { Summary, Tag } from '../layout';
import { clamp } from '../note';
import type { Sheet } from '../sheet';
import { wholeOf } from './changes';
import { envOf, isTrue } from './datum';
import { shownTracks } from './layout';
import { holdsPhrases, type Model, type Track } from './parts';

export function summaryOfModel(model: Model, main: Track | undefined, sheet: Sheet): Summary {
  const env = envOf(sheet);
  const holding = [...model.conditions.values()].filter(({ holds }) => isTrue(holds(env)));
  const tracks = shownTracks(model, sheet);
  const penalties = [
    ...holding.map(({ key, penalty }) => ({ key: `state.${key}`, amount: wholeOf(penalty?.(env)) })),
    ...tracks.map(({ key, penalty }) => ({ key: `field.${key}`, amount: wholeOf(penalty?.(env)) })),
  ];
  const marked = tracks.filter((track) => track !== main && !holdsPhrases(track) && sheet.count[track.key]);
  const tags = [
    ...holding.map(({ key, means }): Tag => ({
      key: `state.${means === 'dead' ? means : key}`,
      tone: means ? 'grave' : 'warn',
    })),
    ...marked.map(({ key, value }): Tag => ({
      key: 'game.amount',
      with: { key, value: Number(value(env)) },
      tone: 'plain',
    })),
  ];
  const [shown, max] = [Number(main?.value(env) ?? 0), main?.max && Number(main.max(env))];
  const value = main?.kind === 'boxes' || main?.kind === 'clock' ? Number(max) - shown : shown;
  return {
    value,
    max,
    unit: main?.key ?? 'none',
    health: max ? clamp(value / max, 0, 1) : 1,
    boxes: [],
    penalties: penalties.filter(({ amount }) => amount),
    tags,
    down: holding.some(({ means }) => means),
  };
}

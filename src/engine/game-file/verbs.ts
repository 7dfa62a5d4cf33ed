import type { Play } from '../game';
import { refuse, type Refusal } from '../note';
import {
  changeTrack,
  clearTrack,
  lowerLadder,
  setCondition,
  setTrack,
  wholeOf,
  writePhrase,
} from './changes';
import { isTrue, type Datum, type Env } from './datum';
import { Fault, unknown, type Path } from './fault';
import { holdsPhrases, type Model, type Row, type Track } from './parts';
import type { FormulaText, Step } from './schema';
import type { Scope } from './scope';
import { TEXT_LIMITS } from '../fields';
import { roomIn, PAST_THE_TOP, rowsAt } from './slots';

/** What one step does to the sheet. */
export type Change = (play: Play, env: Env) => Refusal | undefined;

interface Place {
  step: Step;
  model: Model;
  scope: Scope;
  path: Path;
}

export function needed<K extends keyof Step>(
  { step, path }: Pick<Place, 'step' | 'path'>,
  key: K,
): NonNullable<Step[K]> {
  const value = step[key];
  if (value === undefined) throw new Fault(path, 'missing', { name: key });
  return value;
}

/** A step names its target outright, or by a choice or a formula that comes to its name. */
function target<T>(
  { scope, path }: Place,
  key: string,
  text: FormulaText,
  what: string,
  known: ReadonlyMap<string, T>,
): (env: Env) => T | undefined {
  const [name, at] = [String(text), [...path, key]];
  const fixed = known.get(name);
  if (fixed) return () => fixed;
  if (/^[\p{L}\p{N}_]+$/u.test(name) && !scope.has(name)) throw unknown(at, what, name, known.keys());
  const formula = scope.formula(text, at);
  const stranger = formula.choice?.options.find((option) => !known.has(option));
  if (stranger) throw unknown(at, what, stranger, known.keys());
  return (env) => known.get(String(formula(env)));
}

const tracksWhere = ({ tracks }: Model, test: (track: Track) => boolean) =>
  new Map([...tracks].filter(([, track]) => test(track)));

function shift(place: Place, verb: 'add' | 'subtract', key: 'to' | 'from', sign: number): Change {
  const amount = place.scope.formula(needed(place, verb), [...place.path, verb]);
  const track = target(
    place,
    key,
    needed(place, key),
    'track',
    tracksWhere(place.model, (one) => !holdsPhrases(one)),
  );
  place.scope.declare('leftover');
  return (play, env) => {
    const chosen = track(env);
    return void env.locals.set(
      'leftover',
      chosen ? changeTrack(play, chosen, sign * Math.max(0, wholeOf(amount(env)))) : 0,
    );
  };
}

/** Finds a row for each slot that is wanted, by its name or its position. A ladder always has one. */
export function rowFinder(
  track: Track,
  scope: Scope,
): (env: Env, wanted: Datum) => Pick<Row, 'key'>[] | Refusal {
  const usable = new Map(
    track.rows.map((row, n) => [
      row,
      scope.formula(row.only ?? true, ['tracks', track.name, 'rows', n, 'only']),
    ]),
  );
  return (env, wanted) => {
    const found: Pick<Row, 'key'>[] = [];
    for (const at of [wanted].flat()) {
      const rows = rowsAt(track, at);
      const isFree = (row: Row) =>
        track.kind === 'ladder' || roomIn(env.sheet, track, row) > found.filter((one) => one === row).length;
      const row = rows.find((one) => isTrue(usable.get(one)?.(env)) && isFree(one));
      if (row) found.push(row);
      else if (rows.length) return refuse('slot-taken', { preset: rows.at(-1)?.key ?? '' });
      else if (track.kind === 'ladder' && Number(at) > track.rows.length) found.push({ key: PAST_THE_TOP });
    }
    return found;
  };
}

/** Fills the row that `at` names, or the slots that the option of the track's name has picked. */
function fill(place: Place): Change {
  const { step, scope, path, model } = place;
  const name = needed(place, 'fill');
  const slots = tracksWhere(model, holdsPhrases);
  const track = slots.get(name);
  if (!track) throw unknown([...path, 'fill'], 'slots', name, slots.keys());
  const at = scope.formula(step.at ?? (scope.has(name) ? name : needed(place, 'at')), [...path, 'at']);
  const find = rowFinder(track, scope);
  return (play, env) => {
    const rows = find(env, at(env));
    if ('refused' in rows) return rows;
    const text = String(env.locals.get('description') ?? '').slice(0, TEXT_LIMITS.description);
    for (const row of rows) writePhrase(play, track, row, text);
  };
}

/** The steps that change the sheet, by the key that each starts with. */
export const VERBS: Record<string, (place: Place) => Change> = {
  add: (place) => shift(place, 'add', 'to', 1),
  subtract: (place) => shift(place, 'subtract', 'from', -1),
  fill,
  set(place) {
    const track = target(
      place,
      'set',
      needed(place, 'set'),
      'track',
      tracksWhere(place.model, (one) => !holdsPhrases(one)),
    );
    const value = place.scope.formula(needed(place, 'to'), [...place.path, 'to']);
    return (play, env) => {
      const chosen = track(env);
      return void (chosen && setTrack(play, chosen, wholeOf(value(env))));
    };
  },
  tick(place) {
    const condition = target(place, 'tick', needed(place, 'tick'), 'condition', place.model.conditions);
    return (play, env) => {
      const chosen = condition(env);
      return void (chosen && setCondition(play, chosen, true));
    };
  },
  clear(place) {
    const { step, scope, path, model } = place;
    const known = new Map(
      [...model.tracks, ...model.conditions].map(([name, thing]) => [name, thing] as const),
    );
    const thing = target(place, 'clear', needed(place, 'clear'), 'name', known);
    const at = step.at === undefined ? undefined : scope.formula(step.at, [...path, 'at']);
    return (play, env) => {
      const chosen = thing(env);
      return void (
        chosen && ('kind' in chosen ? clearTrack(play, chosen, at?.(env)) : setCondition(play, chosen, false))
      );
    };
  },
  lower(place) {
    const ladder = target(
      place,
      'lower',
      needed(place, 'lower'),
      'slots',
      tracksWhere(place.model, ({ kind }) => kind === 'ladder'),
    );
    return (play, env) => {
      const chosen = ladder(env);
      return void (chosen && lowerLadder(play, chosen));
    };
  },
};

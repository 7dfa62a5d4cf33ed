import { refuse, type Refusal, type Values } from '../note';
import type { Sheet } from '../sheet';
import { itemsOf, numberOf, type Env } from './datum';
import { holdsPhrases, type Input, type Model } from './parts';
import type { Scope } from './scope';
import { rowFinder } from './verbs';

/** Makes the options of a hit or an action readable by its steps, and gives the check that they must pass first. */
export function declareOptions(
  inputs: readonly Input[],
  model: Model,
  scope: Scope,
): (env: Env) => Refusal | undefined {
  for (const { name, choice } of inputs) scope.declare(name, choice);
  const checks = inputs.flatMap(({ name, faces }) => {
    const track = model.tracks.get(name);
    const find = track && holdsPhrases(track) && rowFinder(track, scope);
    return (env: Env) => {
      const given = itemsOf(env.locals.get(name));
      const isFace = (face: number) =>
        Number.isInteger(face) && faces && face >= faces.min && face <= faces.max;
      if (faces && (!given.length || !given.map(numberOf).every(isFace))) return refuse('bad-faces', faces);
      const rows = find && find(env, given);
      return rows && 'refused' in rows ? rows : undefined;
    };
  });
  return (env) => checks.map((check) => check(env)).find(Boolean);
}

/** The sheet, with each option under its name. */
export const envWith = (sheet: Sheet, inputs: readonly Input[], values: Values): Env => ({
  sheet,
  locals: new Map(inputs.map(({ name, read }) => [name, read(values)])),
});

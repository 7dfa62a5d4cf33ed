import { refuse } from './note';
import type { Decision, Play, Topic } from './game';

/** The actions that a topic decides: each decider's name is a `type`, and its argument is the rest. */
export type ActionOf<T> = T extends { deciders: infer Deciders }
  ? {
      [Type in keyof Deciders]: Deciders[Type] extends (play: Play, action: infer Rest) => Decision
        ? { type: Type } & Rest
        : never;
    }[keyof Deciders]
  : never;

export function decideIn(topics: readonly Topic[], play: Play, action: { type: string }): Decision {
  const decider = topics.find(({ deciders }) => Object.hasOwn(deciders, action.type))?.deciders[action.type];
  // `ActionOf` pairs each type with its decider's argument, which a lookup by name cannot show.
  return decider ? decider(play, action as never) : refuse('nothing');
}

/** G-5: hits, rest and treatment are for the living. */
export function forTheLiving(play: Play, decision: () => Decision): Decision {
  if (play.is('dead')) return refuse('dead', undefined, 'G-5');
  play.links.needs = '!dead';
  return decision();
}

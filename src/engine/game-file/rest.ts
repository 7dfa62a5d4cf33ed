import { restBroken } from '../common-facts';
import type { Game } from '../game';
import { playOn } from '../play';
import { MINUTES, type Sheet } from '../sheet';
import { envOf } from './datum';
import { Fault } from './fault';
import { GAME_LIMITS } from './limits';
import type { Definition } from './schema';
import type { Scope } from './scope';
import { compileSteps, type Callees } from './steps';

/** A rest whose steps never run out of things to do is stopped once it has recorded this much. */
const MOST_FACTS = 2000;

function minutesIn(period: string): number {
  const [count, unit] = period.replace(/s$/, '').split(' ');
  return Number(count) * (Object.entries(MINUTES).find(([name]) => name === unit)?.[1] ?? 1);
}

/** G-4: each period's steps run as it ends. A game with none can rest too, since trackers refill then. */
export function compileRest(parts: Definition['rest'] = [], callees: Callees, scope: Scope): Game['rest'] {
  const periods = parts.map(({ every, first = every, steps }, n) => {
    const [length, start] = [minutesIn(every), minutesIn(first)];
    return {
      routine: compileSteps(steps, callees, scope.branch(), ['rest', n, 'steps']),
      minutesLeft: (clock: number) => (clock < start ? start - clock : length - ((clock - start) % length)),
      endsAt: (clock: number) => clock >= start && (clock - start) % length === 0,
    };
  });
  if (periods.reduce((cost, { routine }) => cost + routine.cost, 0) > GAME_LIMITS.steps)
    throw new Fault(['rest'], 'tooManySteps', { max: GAME_LIMITS.steps });

  /** Periods that would change nothing are jumped over, so a year's rest is as quick as a day's. */
  function changes(sheet: Sheet, { routine }: (typeof periods)[number]): boolean {
    const trial = playOn(sheet, { settings: {}, key: 'trial' });
    routine.run(trial, envOf(trial.sheet));
    const stateOf = ({ profile, count, flag, marks, owed }: Sheet) =>
      JSON.stringify([profile, count, flag, marks, owed.length]);
    return stateOf(trial.sheet) !== stateOf(sheet);
  }

  return {
    options: [],
    forgets: [],
    untilRoll: (sheet) =>
      Math.min(
        ...periods
          .filter((period) => changes(sheet, period))
          .map(({ minutesLeft }) => minutesLeft(sheet.rest.clock)),
      ),
    pass(play) {
      for (const period of periods) {
        if (play.is('dead') || !period.endsAt(play.sheet.rest.clock) || !changes(play.sheet, period))
          continue;
        period.routine.run(play, { ...envOf(play.sheet), resting: true });
      }
      if (play.facts.length < MOST_FACTS && !play.is('dead')) return;
      play.say('rest.stopped', 'G-4');
      play.record(restBroken({}));
    },
  };
}

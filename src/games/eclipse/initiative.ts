import type { Game } from '../../engine/game';
import { ageInjuries } from './injuries';
import { initiativeOf, type Eclipse } from './model';

export const timing: Partial<Game<Eclipse>> = {
  /** T-9, T-10, EP-6 */
  initiative: {
    dice: '1d10',
    bonus: (sheet) => Number(sheet.profile.initiative) + initiativeOf(sheet),
    phases: ({ profile }) => Number(profile.speed),
  },
  roundSeconds: 3,
  timePasses: (play, { minutes }) => ageInjuries(play, minutes),
};

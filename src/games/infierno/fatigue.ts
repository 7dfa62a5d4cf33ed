import { added, flagged, restBroken } from '../../engine/common-facts';
import type { GameAction } from '../../engine/game';
import { isObject, type Infierno } from './model';

/** IC-21 */
export const tire: GameAction<Infierno> = {
  offered: (sheet) => !isObject(sheet) && 'menu',
  decide(play) {
    const level = play.sheet.count.fatigue + 1;
    play.links.like = 'tire';
    play.say(`ic.tired.${level}`, 'IC-21');
    play.record(
      restBroken({}),
      level > 2 ? flagged({ key: 'unconscious', on: true }) : added({ key: 'fatigue', by: 1 }),
    );
  },
};

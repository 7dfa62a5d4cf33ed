import { added, flagged } from '../../engine/common-facts';
import type { GameAction, Play } from '../../engine/game';
import { refuse } from '../../engine/note';
import type { Result } from '../../engine/rolls';
import { save, type Infierno } from './model';
import { offerEnded } from './track';

/** IC-8: from the round after falling, each turn starts with a save. One put off raises the next too. */
export function oweDeathSave(play: Play<Infierno>): void {
  const { sheet, context } = play;
  if (!sheet.flag.dying || (context.round && context.round === sheet.memo.fellIn)) return;
  const dc = 10 + sheet.count.deathSaves + sheet.owed.filter(({ kind }) => kind === 'death').length;
  play.say('ic.deathSave', 'IC-8', { dc });
  play.owe({ ...save(sheet, 'death', 'IC-8', dc), natural: 20, needs: 'dying' });
}

/** IC-9 */
function becomeStable(play: Play<Infierno>): void {
  play.record(
    flagged({ key: 'dying', on: false }),
    flagged({ key: 'disabled', on: true }),
    flagged({ key: 'unconscious', on: true }),
    offerEnded({}),
  );
  play.say('ic.stable', 'IC-9');
}

export function die(play: Play<Infierno>, rule: string): void {
  play.record(flagged({ key: 'dead', on: true }), offerEnded({}));
  play.say('ic.tick', rule, { box: 'dead' });
  play.conclude('dead', 'grave');
}

export function answerDeathSave(play: Play<Infierno>, { passed, margin, face }: Result): void {
  if (!passed) return die(play, 'IC-8');
  if (margin >= 10 || face === 20) {
    becomeStable(play);
    return play.conclude('stable', 'good');
  }
  play.record(added({ key: 'deathSaves', by: 1 }));
  play.say('ic.holdsOn', 'IC-8');
  play.conclude('holdsOn', 'warn');
}

export const stabilise: GameAction<Infierno> = {
  offered: ({ flag }) => flag.dying && 'now',
  decide(play) {
    if (!play.sheet.flag.dying) return refuse('not-dying', undefined, 'IC-9');
    play.links.needs = 'saveable';
    play.say('ic.stabilised', 'IC-9');
    becomeStable(play);
  },
};

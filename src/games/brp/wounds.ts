import { added, cleared, raised } from '../../engine/common-facts';
import { choice } from '../../engine/fields';
import type { GameAction, Play } from '../../engine/game';
import { clamp, refuse, type Values } from '../../engine/note';
import type { Result, Roll } from '../../engine/rolls';
import { conOf, half, isUnconscious, type Brp } from './model';

export const KNOCKOUT_MINUTES = 10;

/** BR-2: nothing is recorded until the roll is answered. */
export function hit(play: Play<Brp>, damage: number, options: Values): undefined {
  const armour = options.ignoreArmour ? 0 : play.sheet.profile.armour;
  const net = damage > 0 ? Math.max(0, damage - armour) : damage;
  if (net !== damage) play.say('br.net', 'BR-2', { damage, armour, net });
  const con = conOf(play.sheet);
  if (play.sheet.count.stunned) play.say('br.halved', 'BR-7', { con });
  const target = options.nonLethal ? con : half(con);
  play.say(options.nonLethal ? 'br.resist' : 'br.resistLethal', 'BR-2', { con, target });
  play.owe({ kind: 'resist', rule: 'BR-2', dice: '1d20', test: 'under', target, amount: net });
}

export function wound(play: Play<Brp>, light: number, serious: number): void {
  const wasOut = isUnconscious(play.sheet);
  play.record(added({ key: 'light', by: light }), added({ key: 'serious', by: serious }));
  if (play.is('dead')) play.say('br.dead', 'BR-10');
  else if (isUnconscious(play.sheet) && !wasOut) play.say('br.unconscious', 'BR-10');
}

/** BR-3 to BR-6 */
export function answerResistance(play: Play<Brp>, { amount: damage = 0 }: Roll, result: Result): void {
  const { passed, margin } = result;
  const band = Number(play.context.settings.band) || Math.max(1, damage);
  const outcome = passed ? damage - Math.floor(margin / band) : damage;
  const light = Math.max(0, outcome);
  const serious = passed ? 0 : clamp(-margin, 0, Math.max(0, damage));
  if (passed) play.say('br.resisted', damage < 1 ? 'BR-5' : 'BR-4', { damage, margin, band, outcome, light });
  else play.say('br.failed', 'BR-3', { by: -margin, light, serious });
  wound(play, light, serious);
  if (play.is('dead')) play.conclude('dead', 'grave');
  else if (serious) play.conclude('serious', serious < damage ? 'bad' : 'grave', { light, serious });
  else play.conclude('light', light ? 'warn' : 'good', { light });
  if (light) play.record(added({ key: 'injuries', by: 1 }));
  const con = conOf(play.sheet);
  const target = con - outcome;
  const owed = play.owe({
    kind: 'stun',
    rule: 'BR-6',
    dice: '1d20',
    test: 'under',
    target,
    needs: '!unconscious',
  });
  if (owed) play.say('br.stunRoll', 'BR-6', { con, outcome: 0 - outcome, target });
}

/** BR-6 */
export function answerStun(play: Play<Brp>, { passed, margin }: Result): void {
  if (passed) return;
  const rounds = -margin;
  if (rounds > 10) {
    play.record(raised({ key: 'knockedOut', to: KNOCKOUT_MINUTES }));
    play.say('br.knockedOut', 'BR-6', { by: rounds, minutes: KNOCKOUT_MINUTES });
    return play.conclude('unconscious', 'grave');
  }
  play.record(raised({ key: 'stunned', to: rounds }));
  play.say('hit.stunned', 'BR-6', { rounds });
  play.conclude('stunned', rounds > 3 ? 'bad' : 'warn', { rounds });
}

/** BR-8 */
export const heroic: GameAction<Brp> = {
  offered: (sheet, settings) =>
    settings.heroicActions === true && sheet.count.stunned > 0 && !isUnconscious(sheet) && 'now',
  fields: () => [choice('multiplier', ['1', '2', '3'])],
  decide(play, values) {
    if (!play.context.settings.heroicActions) return refuse('heroic-off', undefined, 'BR-8');
    if (!play.is('dazed')) return refuse('not-stunned', undefined, 'BR-8');
    const [{ pow }, times] = [play.sheet.profile, Number(values.multiplier)];
    play.say('br.heroic', 'BR-8', { pow, times, target: pow * times });
    play.owe({
      kind: 'heroic',
      rule: 'BR-8',
      dice: '1d100',
      test: 'under',
      target: pow * times,
      needs: 'dazed',
    });
  },
};

export function answerHeroic(play: Play<Brp>, { passed }: Result): void {
  if (passed) {
    play.record(cleared({ key: 'stunned' }));
    play.say('turn.stunOver', 'BR-8');
  }
  play.say('br.heroicCost', 'BR-8');
  play.record(added({ key: 'shaken', by: 1 }));
  wound(play, 1, 0);
}

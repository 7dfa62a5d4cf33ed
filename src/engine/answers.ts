import { number, readOrRefuse } from './fields';
import type { Decision, Play } from './game';
import { refuse } from './note';
import { facesOf, judge, readFace, rollId, type OwedRoll } from './rolls';

export const MODIFIER = number('modifier', -99, 99, { initial: 0 });

function takeRoll(play: Play, id: string): OwedRoll | undefined {
  const roll = play.sheet.owed.find((one) => rollId(one) === id);
  if (!roll) return undefined;
  Object.assign(play.links, { cause: roll.entry, answers: roll.index, part: roll.part });
  play.moment.found = { ...roll.found };
  play.sheet.owed = play.sheet.owed.filter((one) => one !== roll);
  return roll;
}

/** G-1: answers an owed roll with what the dice showed. */
export function answerRoll(play: Play, id: string, shown: number, modifier = 0): Decision {
  const roll = takeRoll(play, id);
  if (!roll) return refuse('no-roll');
  const { min, max } = facesOf(roll);
  const face = readFace(roll, shown);
  const read = readOrRefuse([number('face', min, max), MODIFIER], { face, modifier });
  if ('refused' in read) return read;
  const result = judge(roll, face, modifier);
  const { total, target, passed } = result;
  const { kind, dice, rule } = roll;
  if (roll.test === 'amount') {
    play.say('roll.amount', rule, { kind, dice, total });
  } else {
    play.say(passed ? 'roll.passed' : 'roll.failed', undefined, { kind });
    const margin = Math.abs(result.margin);
    if (roll.test === 'save')
      play.say('roll.save', rule, { face, bonus: total - face, total, target, margin });
    else play.say('roll.under', rule, { face, target });
    play.conclude(passed ? 'pass' : 'fail', passed ? 'good' : 'bad');
  }
  play.game.answer(play, roll, result);
}

export function dismissRoll(play: Play, id: string): Decision {
  const roll = takeRoll(play, id);
  if (!roll) return refuse('no-roll');
  play.say('roll.dismissed', 'G-1', { kind: roll.kind });
  play.game.dismiss?.(play, roll);
}

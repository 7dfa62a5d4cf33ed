import * as v from 'valibot';
import { factKind, natural, word, type Moment } from '../../engine/fact';
import { isObject, resistanceOf, TRACK, type Box, type Infierno } from './model';

/** IC-4: a result whose box is taken moves up the track. */
function boxFor(result: Box, ticked: Record<Box, boolean>): Box {
  return TRACK.slice(TRACK.indexOf(result)).find((box) => !ticked[box]) ?? 'dead';
}

function offer(sheet: Infierno, result: string, moment: Moment, damage: number, stun: number): void {
  Object.assign(sheet.memo, { offer: result, offerFrom: moment.entry });
  Object.assign(sheet.count, { offerDamage: damage, offerStun: stun });
}

/** IC-4: one hit ticks Dying at most once, and kills only someone who was Dying before it. */
function tick(sheet: Infierno, result: Box, moment: Moment): Box | undefined {
  const { found } = moment;
  const box = boxFor(result, sheet.flag);
  const grave = box === 'dying' || box === 'dead';
  if (grave && (found.felled || (box === 'dead' && !found.wasDying))) return undefined;
  sheet.flag[box] = true;
  if (grave) found.felled = true;
  // IC-5: Wounded and Disabled stun for a round, and a longer stun stays.
  const stun = grave || sheet.count.stunned ? 0 : 1;
  sheet.count.stunned += stun;
  offer(sheet, box, moment, 0, stun);
  return box;
}

/** IC-6: checked after every damaging hit. */
function weighBruises(sheet: Infierno): void {
  if (sheet.count.bruises > resistanceOf(sheet)) sheet.flag.unconscious = true;
}

/** IC-2. A `drain` can fell someone, but is not a hit that finishes off the fallen. */
export const lostResistance = factKind(
  'ic.lethal',
  { amount: natural, cause: v.picklist(['light', 'massive', 'drain']) },
  (sheet: Infierno, { amount, cause }, moment) => {
    sheet.count.damage += amount;
    if (isObject(sheet)) return;
    moment.found.wasDying = sheet.flag.dying && cause !== 'drain';
    if (cause === 'light') offer(sheet, 'hit', moment, amount, 0);
    const wasAwake = !sheet.flag.unconscious;
    weighBruises(sheet);
    if (wasAwake && sheet.flag.unconscious) sheet.memo.bruisedOutBy = moment.entry;
    if (resistanceOf(sheet) > 0) return;
    sheet.flag.unconscious = true;
    const fall = tick(sheet, 'dying', moment);
    if (fall) Object.assign(sheet.memo, { fall, fallFrom: moment.entry });
  },
);

export const bruised = factKind('ic.bruises', { amount: natural }, (sheet: Infierno, { amount }) => {
  sheet.count.bruises += amount;
  weighBruises(sheet);
});

export const gotResult = factKind('ic.result', { box: v.picklist(TRACK) }, (sheet: Infierno, fact, moment) =>
  tick(sheet, fact.box, moment),
);

export const offerEnded = factKind('ic.offerEnd', {}, ({ memo }: Infierno) => {
  memo.offer = memo.offerFrom = memo.fall = memo.fallFrom = memo.bruisedOutBy = undefined;
});

export const failedAftermathSave = factKind('ic.try', { id: word }, (sheet: Infierno, { id }) => {
  sheet.marks = sheet.marks.map((mark) =>
    mark.id === id ? { ...mark, tries: (mark.tries ?? 0) + 1 } : mark,
  );
});

export const TRACK_FACTS = [lostResistance, bruised, gotResult, offerEnded, failedAftermathSave];

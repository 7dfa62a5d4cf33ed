import { decide } from '../engine/decide';
import { refuse, type Note, type Refusal, type Values } from '../engine/note';
import { fullName } from '../engine/sheet';
import { damageOf, planOf, settled, swingOf, type Swing } from '../engine/tests/attempt';
import { explain, type Terms } from '../engine/tests/checks';
import type { Attempt } from '../engine/tests/contract';
import { blowsAt, verdictIn, type Answer } from '../engine/tests/defending';
import type { Attack, Blow } from '../engine/tests/model';
import { badRoll, cannotAct } from '../engine/tests/testing';
import { contextOf, type Gesture } from './gesture';
import { isOpponent } from './groups';
import { EMPTY_TABLE } from './table';
import { hasSheet, type SheetView, type View } from './view';

/** A sheet that this device has, or one of the GM's that it knows at most by its slot. */
export type Target = { log: string } | { unseen: true; slot?: string; glimpse?: string; name?: string };

/** T-5: all that the attacker enters. */
export interface Strike {
  attacker: string;
  attack: Attack;
  target?: Target;
  chosen?: Values;
  terms?: Terms;
  /** Without one, the attack roll is skipped. */
  face?: number;
  /** The table's word, where the target has no defence on its sheet. */
  missed?: boolean;
  /** What the damage dice showed. */
  rolled?: number;
  segment?: string;
  /** The options of this hit alone. */
  options?: Values;
}

type Views = (log: string) => View | undefined;

export const logOf = (target?: Target) => (target && 'log' in target ? target.log : undefined);

export function attemptOf(views: Views, view: SheetView, { attack, target, chosen = {} }: Strike): Attempt {
  const other = views(logOf(target) ?? '')?.sheet;
  const seen = other && (other.system === view.sheet.system ? other : 'foreign');
  const byGm = isOpponent(views(view.home)?.table ?? EMPTY_TABLE, view);
  return settled({ sheet: view.sheet, attack, target: seen ?? (target && 'unseen'), byGm, chosen });
}

export function swingFor(views: Views, view: SheetView, strike: Strike): Swing {
  const swing = swingOf(attemptOf(views, view, strike), strike.face, strike.terms);
  return strike.missed ? { ...swing, stands: 'missed', dice: undefined, bonuses: [] } : swing;
}

/** A hidden attacker leaves no name, and no score where a defence is not rolled against it. */
export function blowOf(id: string, { log, sheet }: SheetView, swing: Swing, strike: Strike): Blow {
  const { attempt, stands, critical, outcome, check } = swing;
  const isCompared = stands === 'rolled' && !(sheet.hidden && check?.tests.reads === 'total');
  return {
    ...{ id, stands, critical, system: sheet.system, range: attempt.attack.range, segment: strike.segment },
    from: sheet.hidden ? undefined : { log, name: fullName(sheet), attack: attempt.attack.name },
    score: isCompared ? outcome?.total : undefined,
    damage: damageOf(swing, strike.rolled ?? 0),
    options: stands === 'missed' ? {} : { ...swing.options, ...strike.options },
    chosen: { ...attempt.chosen, byGm: attempt.byGm },
  };
}

/** What the attacker's own log says. Of a hidden target it has neither name nor Defence. */
function account(swing: Swing, strike: Strike, target?: SheetView): Note[] {
  const { attempt, check, outcome, dice, bonuses, stands } = swing;
  const secret = target?.sheet.hidden && !attempt.sheet.hidden;
  const glimpsed = strike.target && 'name' in strike.target ? strike.target.name : undefined;
  const whom = glimpsed ?? (target && !secret ? fullName(target.sheet) : '');
  const key = whom ? 'attack.on' : strike.target ? 'attack.onUnseen' : 'attack.alone';
  const [rolled = 0, total] = [strike.rolled, damageOf(swing, strike.rolled ?? 0)];
  return [
    { key, rule: check?.tests.attacks?.rule ?? 'T-5', with: { attack: attempt.attack.name, whom } },
    ...(check && outcome ? explain(secret ? { ...check, against: undefined } : check, outcome) : []),
    ...(stands === 'missed' ? [{ key: 'attack.report.missed' }] : []),
    ...(swing.critical ? [{ key: 'attack.critical' }] : []),
    ...(dice === undefined ? [] : [{ key: 'attack.damage', with: { dice, rolled, total } }]),
    ...bonuses.map(({ amount, ...note }) => ({ ...note, with: { ...note.with, amount } })),
    ...(cannotAct(attempt.sheet) ? [{ key: 'check.unable', rule: 'T-1' }] : []),
  ];
}

/** Writes both sides of an attack, or neither. The gesture's batch names it. */
export function makeStrike(gesture: Gesture, strike: Strike): Refusal | undefined {
  const views = (log: string) => gesture.view(log);
  const [view, found] = [views(strike.attacker), views(logOf(strike.target) ?? '')];
  const target = hasSheet(found) && !found.sheet.deleted ? found : undefined;
  if (!hasSheet(view) || view.sheet.deleted || (logOf(strike.target) && !target)) return refuse('gone');
  const swing = swingFor(views, view, strike);
  const bad = swing.check && badRoll(swing.check, strike.face ?? 0, strike.terms ?? {});
  if (bad) return bad;
  const blow = blowOf(gesture.batch, view, swing, strike);
  const taken = { type: 'attacked', blow } as const;
  const trial = target && decide(target.sheet, taken, contextOf(views(view.home)?.table, 'trial'));
  if (trial && 'refused' in trial) return trial;
  const unseen =
    strike.target && 'unseen' in strike.target && blow.stands !== 'missed' ? strike.target : undefined;
  const { shots, pays } = planOf(swing.attempt);
  const made = gesture.act(view.log, {
    ...{ type: 'attack', notes: account(swing, strike, target), tracker: strike.attack.tracker, shots, pays },
    sends: unseen && { blow, slot: unseen.slot, glimpse: unseen.glimpse },
  });
  if ('refused' in made) return made;
  const met = target && gesture.act(target.log, taken);
  if (met && 'notes' in met && blow.stands !== 'missed') tellAttacker(gesture, target, blow, verdictIn(met));
}

/** Players cannot read a hidden sheet's log, so they learn in their own whether they hit. */
export function tellAttacker(
  gesture: Gesture,
  target: View,
  blow: Blow,
  verdict: ReturnType<typeof verdictIn>,
): void {
  if (target.sheet?.hidden && blow.from)
    gesture.act(blow.from.log, { type: 'attackReport', id: blow.id, verdict });
}

/** Answers a blow. The gesture is in the attack's batch, so that one undo takes back both. */
export function answerBlow(gesture: Gesture, log: string, answer: Answer): Refusal | undefined {
  const view = gesture.view(log);
  const blow = view?.sheet && blowsAt(view.sheet).find(({ id }) => id === answer.id);
  const entry = gesture.act(log, { type: 'defend', ...answer });
  if ('refused' in entry) return entry;
  if (view && blow) tellAttacker(gesture, view, blow, verdictIn(entry));
}

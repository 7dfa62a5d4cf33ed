import { gameOf } from '../engine/games';
import { refuse, type Refusal } from '../engine/note';
import { takesTurns } from '../engine/turns';
import type { Gesture } from './gesture';
import {
  combatEnded,
  combatStarted,
  reordered,
  roundOf,
  turnReached,
  type Combat,
  type Order,
} from './table';
import type { View } from './view';

export const canAct = ({ sheet }: View) => sheet !== undefined && takesTurns(gameOf(sheet), sheet);

const inSlot = (gesture: Gesture, table: string, slot: string) =>
  gesture.sheetsOf(table).filter(({ sheet }) => sheet?.slot === slot);

function startTurns(gesture: Gesture, table: string, slot: string): void {
  for (const { log } of inSlot(gesture, table, slot).filter(canAct))
    gesture.act(log, { type: 'turn', phase: 'start' });
}

function endTurns(gesture: Gesture, views: readonly View[], round?: string): void {
  for (const { log, sheet } of views)
    if (sheet?.turn) gesture.act(log, { type: 'turn', phase: 'end' }, { round });
}

/** The dead are skipped. A slot that a player's device knows nothing of is the GM's, and is not. */
function isPlayable(gesture: Gesture, table: string, slot: string): boolean {
  const sheets = inSlot(gesture, table, slot);
  if (sheets.length) return sheets.some(canAct);
  const gm = gesture.view(table)?.table?.gm;
  return gm !== undefined && gm !== gesture.author.device;
}

export function startCombat(gesture: Gesture, table: string, order: Order): Refusal | undefined {
  const first = order.find(({ slot }) => isPlayable(gesture, table, slot));
  if (!first) return refuse('no-fighters');
  for (const { log } of gesture.sheetsOf(table)) gesture.act(log, { type: 'resetCombat' });
  const facts = [combatStarted({ id: gesture.author.newId(), order, slot: first.slot })];
  gesture.write(table, table, { action: 'combat', facts, notes: [{ key: 'combat.started' }] });
  startTurns(gesture, table, first.slot);
}

export function reorder(gesture: Gesture, table: string, order: Order): undefined {
  const id = gesture.view(table)?.table?.combat?.id;
  const notes = [{ key: 'combat.reordered' }];
  if (id) gesture.write(table, table, { action: 'order', facts: [reordered({ id, order })], notes });
}

function following(gesture: Gesture, table: string, { order, slot, round }: Combat) {
  const from = order.findIndex((place) => place.slot === slot);
  for (let n = from + 1; n <= from + order.length; n++) {
    const next = order[n % order.length];
    if (next && isPlayable(gesture, table, next.slot)) {
      return { slot: next.slot, round: n < order.length ? round : round + 1 };
    }
  }
}

/** Ends the current turn and starts the next, as one batch. */
export function nextTurn(gesture: Gesture, table: string): Refusal | undefined {
  const combat = gesture.view(table)?.table?.combat;
  const next = combat && following(gesture, table, combat);
  if (!combat || !next) return refuse('no-fighters');
  endTurns(gesture, inSlot(gesture, table, combat.slot));
  const [id, step] = [combat.id, combat.step + 1];
  gesture.write(table, table, {
    action: 'turn',
    facts: [turnReached({ id, step, ...next })],
    notes: [{ key: 'combat.turn', with: { round: next.round } }],
    once: `turn:${id}:${step}`,
  });
  startTurns(gesture, table, next.slot);
}

export function endCombat(gesture: Gesture, table: string): undefined {
  const id = gesture.view(table)?.table?.combat?.id;
  if (!id) return;
  for (const { log } of gesture.sheetsOf(table)) gesture.act(log, { type: 'resetCombat' });
  gesture.write(table, table, {
    action: 'peace',
    facts: [combatEnded({ id })],
    notes: [{ key: 'combat.ended' }],
  });
}

/**
 * A player who ends their turn cannot touch hidden sheets, so the GM's device does their part of that batch.
 * Returns whether the turn has landed on someone who cannot take it.
 */
export function catchUpHidden(gesture: Gesture, table: string, before: Combat): boolean {
  const state = gesture.view(table)?.table;
  if (!state?.combat) return false;
  const hidden = (slot: string) => inSlot(gesture, table, slot).filter(({ sheet }) => sheet?.hidden);
  endTurns(gesture, hidden(before.slot), roundOf({ ...state, combat: before }));
  for (const { log } of hidden(state.combat.slot).filter(canAct))
    gesture.act(log, { type: 'turn', phase: 'start' });
  return !isPlayable(gesture, table, state.combat.slot);
}

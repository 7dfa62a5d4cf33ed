import { locationDice, segmentAt } from '../engine/armour/location';
import type { Die } from '../engine/dice';
import { gameOf } from '../engine/games';
import { refuse, type Refusal } from '../engine/note';
import { summaryOf } from '../engine/summary';
import { verdictIn } from '../engine/tests/defending';
import type { Sent } from '../engine/tests/model';
import type { Gesture } from './gesture';
import { derivedId } from './lineage';
import type { SheetView } from './view';

/** A player's attack that the GM's device has yet to resolve. */
export type Waiting = Sent & { attacker: string };

export const waitingAmong = (sheets: readonly SheetView[]): Waiting[] =>
  sheets.flatMap(({ log, sheet }) => (sheet.sent ?? []).map((sent) => ({ ...sent, attacker: log })));

/** The opponent that the player saw, or else the first of the slot's group who is still up. */
export function aimedAt(sheets: readonly SheetView[], { slot, glimpse }: Sent): SheetView | undefined {
  const group = sheets.filter(({ sheet }) => sheet.slot === slot);
  if (glimpse) return group.find(({ log }) => derivedId(log, 'glimpse') === glimpse);
  return group.find(({ sheet }) => sheet.hidden && !summaryOf(sheet).down);
}

/** Puts a player's attack on a target, or with none drops it, and tells the player. */
export function resolveSent(
  gesture: Gesture,
  { attacker, blow }: Waiting,
  target: SheetView | undefined,
  die: Die,
): Refusal | undefined {
  if (!gesture.view(attacker)?.sheet?.sent?.some((sent) => sent.blow.id === blow.id)) return refuse('gone');
  // The player has not seen the body, so AR-14's die says where it lands.
  const body = target && gameOf(target.sheet).hits?.located ? target.sheet.armour : undefined;
  const segment = body && segmentAt(body, die(locationDice(body)));
  const met = target && gesture.act(target.log, { type: 'attacked', blow: { ...blow, segment } });
  if (met && 'refused' in met) return met;
  gesture.act(attacker, { type: 'attackReport', id: blow.id, verdict: met ? verdictIn(met) : 'dropped' });
}

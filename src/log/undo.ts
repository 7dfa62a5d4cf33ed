import { isUndoable, type Draft } from './entry';
import type { Gesture } from './gesture';
import { canRedo } from './history';
import { rework, type Plan } from './rework';
import type { Ledger } from './ledger';

const remark = (action: 'undo' | 'redo' | 'keep', ids: string[]): Draft | undefined =>
  ids.length ? { action, facts: [], notes: [], [action]: [...new Set(ids)] } : undefined;

/**
 * Retracts changes, in all their versions. Any part of a rest stands for the whole rest. What a change superseded
 * goes with it, so undoing an answer reopens the roll.
 */
export function retraction(ledger: Ledger, ids: readonly string[]): Draft | undefined {
  const targets = ids.flatMap((id) => {
    const versions = ledger.versionsOf(ledger.entry(id)?.part ?? id);
    const [first] = versions;
    if (!first || !isUndoable(first) || ledger.undoneBy(first.id).length) return [];
    if (!ledger.standing(first.id)) return versions;
    const rivals = versions.flatMap((version) => ledger.rivalsOf(version));
    return [
      ...versions,
      ...rivals.filter((rival) => !ledger.standing(rival.id) && !ledger.undoneBy(rival.id).length),
    ];
  });
  return remark(
    'undo',
    targets.map(({ id }) => id),
  );
}

/** Cancels every retraction of these changes. */
export const reinstatement = (ledger: Ledger, ids: readonly string[]) =>
  remark(
    'redo',
    ids.flatMap((id) => (canRedo(ledger, id) ? ledger.undoneBy(id) : [])),
  );

export type Way = 'undo' | 'redo' | 'rework';

/**
 * G-6: all that one log needs written to undo or redo these changes, or to work them out again. `token` is the
 * same for a whole gesture, so that when two devices undo the same thing, all of one's rewriting comes first.
 */
export function planFor(way: Way, ledger: Ledger, ids: readonly string[], token: string): Plan | undefined {
  if (way === 'rework') return rework(ledger, new Map(ids.map((id) => [ledger.rootOf(id), 'rework'])), token);
  const draft = (way === 'undo' ? retraction : reinstatement)(ledger, ids);
  if (!draft) return undefined;
  const targets = draft.undo ?? draft.redo?.flatMap((id) => ledger.entry(id)?.undo ?? []) ?? [];
  const plan = rework(ledger, new Map(targets.map((id) => [ledger.rootOf(id), way])), token);
  const whole = targets.some((id) => ledger.entry(id)?.action === 'create');
  return { ...plan, whole, drafts: [draft, ...plan.drafts] };
}

export function carryOut(gesture: Gesture, { log, home, drafts }: Plan): void {
  for (const draft of drafts) gesture.write(log, home, draft);
}

/** Says that a possible duplicate is a separate event. */
export const keeping = (id: string): Draft => ({ action: 'keep', facts: [], notes: [], keep: [id] });

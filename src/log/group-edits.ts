import { renamed } from '../engine/common-facts';
import type { Refusal, Values } from '../engine/note';
import { decide, type Action } from '../engine/decide';
import { contextOf, type Gesture } from './gesture';
import type { SheetView } from './view';

/** Changes every one of a group, or none. A minion with a name of its own keeps it. */
export function editGroup(
  gesture: Gesture,
  group: readonly SheetView[],
  changes: Values,
): Refusal | undefined {
  const { name, ...profile } = changes;
  const action: Action = { type: 'edit', values: profile };
  for (const view of group) {
    const trial = decide(view.sheet, action, contextOf(gesture.view(view.home)?.table, 'trial'));
    if ('refused' in trial && trial.refused.key !== 'refused.nothing') return trial;
  }
  for (const { log, home, sheet } of group) {
    gesture.act(log, action);
    if (name === undefined || !sheet.number) continue;
    // An edit of one minion's name would take its number away.
    const notes = [{ key: 'hand.field', with: { key: 'name', from: sheet.name, to: name } }];
    gesture.write(log, home, { action: 'edit', facts: [renamed({ name: String(name) })], notes });
  }
}

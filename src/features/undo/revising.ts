import type { Plan } from '../../log/rework';
import type { Way } from '../../log/undo';
import { onEntries } from '../../store/appending';
import { carryOutAll, entryPlanner, gesturePlanner, type Planner } from '../../store/undoing';
import { dialog } from '../../ui/dialogs';
import { accepted, show, tell, unreadable, useOverlays, type Toast } from '../../ui/overlays';

export { keep } from '../../store/undoing';

/** Does it at once, unless later results would change: those are shown first. */
function revise(way: Way, planner: Planner, done?: (plans: Plan[]) => void, asks = true): void {
  const plans = planner();
  if ('refused' in plans) return void accepted(plans.refused);
  if (asks && plans.some(({ consequences }) => consequences.length))
    return show(
      dialog('undo/consequences', { way, planner, confirm: () => revise(way, planner, done, false) }),
    );
  if (!plans.length) return;
  carryOutAll(plans);
  done?.(plans);
}

/** The offer ends with the next change to these logs, which a Redo might overrule. */
function offerRedo(what: string, plans: readonly Plan[], redo: () => Promise<Planner>): void {
  const run = () => void redo().then((planner) => revise('redo', planner, undefined, false), unreadable);
  const toast: Toast = { note: { key: 'undone', with: { what } }, action: { label: 'redo', run } };
  tell(toast);
  const stop = onEntries((entries) => {
    const isPlay = entries.some((entry) => 'input' in entry && plans.some(({ log }) => log === entry.log));
    if (isPlay && useOverlays.getState().toast === toast) tell(undefined);
    if (useOverlays.getState().toast !== toast) stop();
  });
}

/** Undoes or redoes a whole gesture. With a name for it, an undo offers its Redo. */
export async function reviseGesture(way: Way, home: string, batch: string, what?: string): Promise<void> {
  revise(way, await gesturePlanner(way, home, batch), (plans) => {
    if (what === undefined) tell(undefined);
    else offerRedo(what, plans, () => gesturePlanner('redo', home, batch));
  });
}

export async function reviseEntry(way: Way, log: string, id: string): Promise<void> {
  revise(way, await entryPlanner(way, log, id));
}

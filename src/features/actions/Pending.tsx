import { useEffect, useEffectEvent } from 'react';
import { fullName } from '../../engine/sheet';
import { blowsAt } from '../../engine/tests/defending';
import type { Scene } from '../../log/order';
import { resolveSent, waitingAmong, type Waiting } from '../../log/sent-attacks';
import type { SheetView } from '../../log/view';
import { perform } from '../../store/gestures';
import { die } from '../../store/random';
import { Dialog, useClose } from '../../ui/controls/Dialog';
import { Notice } from '../../ui/controls/Notice';
import { useText } from '../../ui/i18n/text';
import { accepted, show } from '../../ui/overlays';
import { forSheet } from '../shell/for-sheet';
import { Defence } from './Defence';

const DefenceDialog = forSheet(function DefenceDialog({ view: { log, sheet } }) {
  const t = useText();
  const close = useClose();
  const isDone = !blowsAt(sheet).length;
  const finish = useEffectEvent(close);
  useEffect(() => void (isDone && finish()), [isDone]);
  return (
    <Dialog title={t('preset.attacked')}>
      <Defence log={log} />
    </Dialog>
  );
});

/** The attacks that wait on the GM: those that name no target, and the defences that nobody has rolled. */
export function Pending({ scene: { sheets }, target }: { scene: Scene; target?: SheetView }) {
  const t = useText();
  const resolve = (waiting: Waiting, on?: SheetView) =>
    accepted(perform((gesture) => resolveSent(gesture, waiting, on, die), waiting.blow.id)?.refused);
  return (
    <>
      {waitingAmong(sheets).map((waiting) => (
        <Notice key={waiting.blow.id} text={t('act.whom', { who: waiting.blow.from?.name ?? '' })}>
          {target && (
            <button data-once onClick={() => resolve(waiting, target)}>
              {fullName(target.sheet)}
            </button>
          )}
          <button data-once onClick={() => resolve(waiting)}>
            {t('dismiss')}
          </button>
        </Notice>
      ))}
      {sheets
        .filter(({ sheet }) => blowsAt(sheet).length)
        .map(({ log, sheet }) => (
          <button key={log} className="gold" onClick={() => show(<DefenceDialog log={log} />)}>
            {t('act.defendFor', { name: fullName(sheet) })}
          </button>
        ))}
    </>
  );
}

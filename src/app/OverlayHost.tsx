import { useEffect } from 'react';
import { Boundary } from '../features/shell/Boundary';
import { CloseContext } from '../ui/controls/close';
import { useText } from '../ui/i18n/text';
import { closeDialog, tell, useOverlays } from '../ui/overlays';
import styles from './toaster.module.css';

const TOAST_MS = 6000;

export function Dialogs() {
  return useOverlays(({ dialogs }) => dialogs).map(({ id, element }) => (
    <CloseContext key={id} value={() => closeDialog(id)}>
      <Boundary>{element}</Boundary>
    </CloseContext>
  ));
}

export function Toaster() {
  const t = useText();
  const toast = useOverlays((overlays) => overlays.toast);
  useEffect(() => {
    const timer = toast && setTimeout(() => tell(undefined), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  const run = () => {
    tell(undefined);
    toast?.action?.run();
  };
  return (
    <div className={`${styles.toaster} screenOnly`} aria-live="polite">
      {toast && (
        <div role={toast.refusal ? 'alert' : 'status'}>
          <p>{t.note(toast.note)}</p>
          {toast.action && <button onClick={run}>{t(toast.action.label)}</button>}
        </div>
      )}
    </div>
  );
}

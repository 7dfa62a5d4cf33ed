import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useText } from '../i18n/text';
import { CloseContext, useClose } from './close';
import styles from './controls.module.css';
import { Icon } from './Icon';

export { CloseContext, useClose };

export function Dialog({ title, children }: { title: string; children: ReactNode }) {
  const t = useText();
  const close = useClose();
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-first]')?.focus();
    // Closing it, and not just removing it, gives the focus back to what opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      className={styles.dialog}
      aria-labelledby={id}
      onClose={({ target }) => target === ref.current && close()}
      // A stray tap outside must not throw away what has been typed.
      onClick={({ target }) => target === ref.current && !ref.current.querySelector('form') && close()}
    >
      <div>
        <h2 id={id}>{title}</h2>
        <button className="quiet" aria-label={t('close')} onClick={close}>
          <Icon name="close" />
        </button>
      </div>
      <div className={`${styles.body} stack`} tabIndex={0} role="group" aria-labelledby={id}>
        {children}
      </div>
    </dialog>
  );
}

export const Menu = ({ children }: { children: ReactNode }) => <div className={styles.menu}>{children}</div>;

import { useEffect, useRef, type ReactNode } from 'react';
import { Icon } from '../../ui/controls/Icon';
import { useText } from '../../ui/i18n/text';
import { goUp } from './navigation';
import styles from './shell.module.css';

/** Names the screen in the tab, and takes a screen reader to its heading. */
export function useHeading(title: string) {
  const ref = useRef<HTMLHeadingElement>(null);
  useEffect(() => void (document.title = title === 'Cicatriz' ? title : `${title} · Cicatriz`), [title]);
  useEffect(() => {
    if (navigator.userActivation?.hasBeenActive) ref.current?.focus({ preventScroll: true });
  }, []);
  return { ref, tabIndex: -1 };
}

export function Header({
  title,
  under,
  emblem,
  children,
}: {
  title: string;
  under?: ReactNode;
  /** What stands before the title. */
  emblem?: ReactNode;
  children?: ReactNode;
}) {
  const t = useText();
  return (
    <header className={styles.header}>
      <button className="quiet screenOnly" aria-label={t('back')} onClick={goUp}>
        <Icon name="back" />
      </button>
      {emblem}
      <div className={styles.title}>
        <h1 {...useHeading(title)}>{title}</h1>
        {under && <small>{under}</small>}
      </div>
      {children}
    </header>
  );
}

/** The screen of a sheet or table that is deleted, cannot be read, or was never here. */
export function Missing({
  name,
  reason = 'missing',
  restore,
}: {
  name?: string;
  reason?: string;
  restore?(): void;
}) {
  const t = useText();
  return (
    <>
      <Header title={name ?? 'Cicatriz'} />
      <main className="scroll column stack">
        <p>{t(name === undefined ? reason : 'isDeleted')}</p>
        {name !== undefined && restore && <button onClick={restore}>{t('restore')}</button>}
      </main>
    </>
  );
}

import type { ReactNode } from 'react';
import type { Tone } from '../../engine/note';
import styles from './controls.module.css';

/** Something that the user should know, with the buttons that deal with it. */
export function Notice({
  text,
  tone = 'warn',
  children,
}: {
  text: string;
  tone?: Tone;
  children?: ReactNode;
}) {
  return (
    <div
      className={`${styles.notice} row screenOnly`}
      data-tone={tone}
      role={tone === 'grave' ? 'alert' : 'status'}
    >
      <p>{text}</p>
      {children}
    </div>
  );
}

export function Problem({ id, text }: { id?: string; text?: string }) {
  if (!text) return null;
  return (
    <p id={id} className={styles.problem} role="alert">
      {text}
    </p>
  );
}

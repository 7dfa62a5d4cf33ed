import { ChevronRight } from 'lucide-react';
import { useId } from 'react';
import styles from './welcome.module.css';

const DRAWINGS = {
  sheet:
    'M11 3h30q4 0 4 4v42q0 4-4 4H11q-4 0-4-4V7q0-4 4-4M15 13h22M15 19h13M17 27h18v18H17zM21 31l10 10m0-10L21 41',
  screen: 'M2 16l13-5h22l13 5v31l-13-5H15L2 47zM15 11v31M37 11v31M26 19l7 4v8l-7 4-7-4v-8z',
  die: 'M26 13l14 8v15l-14 8-14-8V21zM26 21l8 14H18zM26 13v8m14 15l-6-1M12 36l6-1M12 21h28',
  code: 'M11 13h12v12H11zM29 13h12v12H29zM11 31h12v12H11zM29 31h5v5m7-5v1M29 42v1m8-4h4v4h-4',
};

interface Props {
  drawing: keyof typeof DRAWINGS;
  look?: 'red' | 'ink';
  title: string;
  hint: string;
  onClick(): void;
}

/** One of the few ways in. */
export function StartButton({ drawing, look, title, hint, onClick }: Props) {
  const id = useId();
  return (
    <button
      className={styles.start}
      data-look={look}
      data-once
      aria-label={title}
      aria-describedby={id}
      onClick={onClick}
    >
      <svg viewBox="0 0 52 56" aria-hidden>
        <path d={DRAWINGS[drawing]} />
      </svg>
      <span>
        <b>{title}</b> <span id={id}>{hint}</span>
      </span>
      <ChevronRight size={22} />
    </button>
  );
}

import type { ReactNode } from 'react';
import { useText } from '../i18n/text';
import styles from './stepper.module.css';

interface Props {
  /** What is being counted. */
  name: string;
  value: number;
  max: number;
  /** Without it there are no buttons. */
  onStep?(by: number): void;
  children: ReactNode;
}

/** A number between a minus and a plus. Quick taps all count, so neither guards against a double tap. */
export function Stepper({ name, value, max, onStep, children }: Props) {
  const t = useText();
  const button = (by: number, sign: string, label: string) =>
    onStep && (
      <button
        type="button"
        className="screenOnly"
        aria-label={label}
        disabled={value + by < 0 || value + by > max}
        onClick={() => onStep(by)}
      >
        {sign}
      </button>
    );
  return (
    <div className={styles.stepper}>
      {button(-1, '−', t('oneLess', { name }))}
      {children}
      {button(1, '+', t('oneMore', { name }))}
    </div>
  );
}

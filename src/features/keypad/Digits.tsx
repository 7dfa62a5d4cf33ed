import { memo, useEffect, useEffectEvent } from 'react';
import styles from './keypad.module.css';

export const Digits = memo(function Digits({
  onDigit,
  once,
}: {
  onDigit(digit: string): void;
  once?: boolean;
}) {
  return (
    <div className={styles.digits}>
      {[...'1234567890'].map((digit) => (
        <button key={digit} data-quick data-once={once ? '' : undefined} onClick={() => onDigit(digit)}>
          {digit}
        </button>
      ))}
    </div>
  );
});

const TYPING = 'input:not([type=checkbox]), textarea, select';

/** Lets a hardware keyboard work the pad, unless a field or another dialog has it. */
export function useKeys(pad: { current: HTMLElement | null }, handle: (key: string) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    const top = [...document.querySelectorAll('dialog[open]')].at(-1);
    if (event.ctrlKey || event.metaKey || event.altKey || !/^(\d|Backspace|-)$/.test(key)) return;
    if ((top && !top.contains(pad.current)) || (target instanceof Element && target.matches(TYPING))) return;
    event.preventDefault();
    handle(key);
    // Enter then presses the main button.
    pad.current?.focus();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);
}

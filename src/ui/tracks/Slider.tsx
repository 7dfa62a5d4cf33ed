import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import { clamp } from '../../engine/note';
import { valueAfterTouch } from './touch';
import styles from './tracks.module.css';

interface Props {
  label: string;
  value: number;
  length: number;
  across?: number;
  onSet?(to: number): void;
  /** Draws a value, starting with its cells. While a finger or a key is down, it is the one that would be set. */
  children(value: number): ReactNode;
}

/** A row too dense for a finger on each box. It is set as the finger lifts, so scrolling over it changes nothing. */
export function Slider({ label, value, length, across = length, onSet, children }: Props) {
  const [draft, setDraft] = useState<number>();
  const shown = draft ?? value;
  const drop = () => setDraft(undefined);
  function settle(to: number) {
    drop();
    if (draft !== undefined && to !== value) onSet?.(to);
  }
  function valueAt({ currentTarget, clientX, clientY }: PointerEvent): number {
    const { left, top, width, height } = (
      currentTarget.firstElementChild ?? currentTarget
    ).getBoundingClientRect();
    const part = (share: number, parts: number) => clamp(Math.floor(share * parts), 0, parts - 1);
    const line = part((clientY - top) / height, Math.ceil(length / across));
    return valueAfterTouch(
      value,
      Math.min(length - 1, line * across + part((clientX - left) / width, across)),
    );
  }
  function onKeyDown(event: KeyboardEvent) {
    const steps = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: 5, PageDown: -5 };
    const step = new Map(Object.entries({ ...steps, Home: -shown, End: length - shown })).get(event.key);
    if (step === undefined) return;
    event.preventDefault();
    setDraft(clamp(shown + step, Math.min(0, value), Math.max(length, value)));
  }
  const handlers = onSet && {
    onPointerDown(event: PointerEvent) {
      if (event.button) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      setDraft(valueAt(event));
    },
    onPointerMove: (event: PointerEvent) => draft !== undefined && event.buttons && setDraft(valueAt(event)),
    onPointerUp: (event: PointerEvent) => settle(valueAt(event)),
    onPointerCancel: drop,
    onKeyDown,
    onKeyUp: () => settle(shown),
    onBlur: drop,
  };
  return (
    <div
      className={styles.slider}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuenow={shown}
      aria-valuemin={Math.min(0, value)}
      aria-valuemax={Math.max(length, value)}
      aria-readonly={!onSet}
      data-once
      {...handlers}
    >
      {children(shown)}
      {draft !== undefined && <b className={styles.draft}>{draft}</b>}
    </div>
  );
}

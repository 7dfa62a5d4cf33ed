import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { rollId } from '../../engine/rolls';
import { useText } from '../../ui/i18n/text';
import { clearHit, useHitEntry } from './hit-entry';
import { HitPad, type Aim } from './HitPad';
import styles from './keypad.module.css';
import { RollPad } from './RollPad';

/** The keypad, or the roll that is owed. A half-typed number keeps the keypad, whatever arrives meanwhile. */
export function Keypad(aim: Aim) {
  const t = useText();
  const { typed, options } = useHitEntry();
  useEffect(() => clearHit, []);
  const [putOff, setPutOff] = useState<readonly string[]>([]);
  const owed = aim.views.flatMap((view) => view.sheet.owed.map((roll) => ({ view, roll, id: rollId(roll) })));
  const due = typed ? undefined : owed.find(({ id }) => !putOff.includes(id));
  const [waiting] = owed;

  // Swapping pads removes the button that had the focus.
  const section = useRef<HTMLElement>(null);
  const shown = useRef(due?.id);
  useLayoutEffect(() => {
    if (shown.current !== due?.id && document.activeElement === document.body)
      section.current?.focus({ preventScroll: true });
    shown.current = due?.id;
  }, [due?.id]);

  return (
    <section ref={section} className={`${styles.dock} screenOnly`} aria-label={t('keypad')} tabIndex={-1}>
      {due ? (
        <RollPad
          key={due.id}
          {...due}
          named={aim.views.length > 1}
          onLater={() => setPutOff(owed.map(({ id }) => id))}
        />
      ) : (
        <>
          {waiting && (
            <button className={styles.owed} disabled={typed !== ''} onClick={() => setPutOff([])}>
              {t('owes', { kind: waiting.roll.kind })}
            </button>
          )}
          <HitPad {...aim} {...{ typed, options }} />
        </>
      )}
    </section>
  );
}

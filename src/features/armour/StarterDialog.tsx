import { useState } from 'react';
import type { Design } from '../../engine/armour/model';
import type { Note } from '../../engine/note';
import { Dialog, useClose } from '../../ui/controls/Dialog';
import { Problem } from '../../ui/controls/Notice';
import { useText } from '../../ui/i18n/text';
import { forSheet } from '../shell/for-sheet';
import styles from './armour.module.css';
import { dress } from './dress';
import { OUTFITS } from './starter-set';

/** Dresses a character in one tap. */
export const StarterDialog = forSheet<object>(function Starter({ view }) {
  const t = useText();
  const close = useClose();
  const [misfit, setMisfit] = useState<{ outfit: string; refusal: Note }>();
  const named = (design: Design) => ({
    ...design,
    name: t(`starter.${design.name}`),
    material: t('starterMark'),
  });
  function wear(outfit: string, designs: Design[]) {
    const refusal = dress(view, designs);
    if (refusal) setMisfit({ outfit, refusal });
    else close();
  }
  return (
    <Dialog title={t('starterSet')}>
      <small>{t('starterHint')}</small>
      <div>
        {Object.entries(OUTFITS).map(([outfit, pieces]) => {
          const designs = pieces.map(named);
          const name = t(`outfit.${outfit}`);
          return (
            <div key={outfit} className={`row ${styles.item}`} role="group" aria-label={name}>
              <p className="grow">
                <b>{name}</b>
                <br />
                <small>
                  {[...new Set(designs.map(({ name, rd }) => `${name} RD\u00a0${rd}`))].join(' · ')}
                </small>
              </p>
              <button data-once onClick={() => wear(outfit, designs)}>
                {t('putOn')}
              </button>
              {misfit?.outfit === outfit && <Problem text={t.note(misfit.refusal)} />}
            </div>
          );
        })}
      </div>
    </Dialog>
  );
});

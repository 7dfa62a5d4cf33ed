import { useEffect, useEffectEvent, useState } from 'react';
import { Labelled } from '../../../ui/controls/Labelled';
import { Notice } from '../../../ui/controls/Notice';
import { useText } from '../../../ui/i18n/text';
import { useCamera } from './camera';
import styles from './codes.module.css';

interface Props {
  onText(text: string): void;
  /** Whether the camera waits to be asked for. */
  asleep?: boolean;
  /** Runs once the camera is on, or is known to be out of reach. */
  onSettled?(): void;
}

/** Reads codes with the camera, or from a field where there is none. */
export function Scanner({ onText, asleep = false, onSettled }: Props) {
  const t = useText();
  const [wanted, setWanted] = useState(!asleep);
  const { video, state, flip } = useCamera(wanted, onText);
  const settled = state !== 'off' && state !== 'opening';
  const report = useEffectEvent(() => onSettled?.());
  useEffect(() => void (settled && report()), [settled]);
  return (
    <>
      {state === 'off' && (
        <button className="primary" onClick={() => setWanted(true)}>
          {t('openCamera')}
        </button>
      )}
      {(state === 'on' || state === 'opening') && (
        <>
          <video ref={video} className={styles.camera} aria-label={t('camera')} autoPlay muted playsInline />
          <button onClick={flip}>{t('flipCamera')}</button>
        </>
      )}
      {(state === 'refused' || state === 'missing') && <Notice text={t(`camera.${state}`)} />}
      <Labelled label={t('pasteCode')}>
        {(id) => (
          <textarea
            id={id}
            className={styles.text}
            rows={2}
            spellCheck={false}
            // The next code replaces the last.
            onPaste={({ currentTarget }) => currentTarget.select()}
            onChange={({ target }) => target.value.trim() && onText(target.value)}
          />
        )}
      </Labelled>
    </>
  );
}

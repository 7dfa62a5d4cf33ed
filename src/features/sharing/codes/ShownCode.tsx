import { useEffect, useState } from 'react';
import { CopyButton } from '../../../ui/controls/CopyButton';
import { useText } from '../../../ui/i18n/text';
import styles from './codes.module.css';
import { QrCode } from './QrCode';

const FRAME_MS = 200;

/** One code, or several in turn, with their text for a device that has no camera. */
export function ShownCode({ frames, label }: { frames: readonly string[]; label: string }) {
  const t = useText();
  const [tick, setTick] = useState(0);
  const total = frames.length;
  useEffect(() => {
    if (total < 2) return;
    const timer = setInterval(() => setTick((n) => n + 1), FRAME_MS);
    return () => clearInterval(timer);
  }, [total]);
  // Each round starts one frame later, so a slow camera does not keep missing the same ones.
  const frame = frames[(tick + Math.floor(tick / total)) % total] ?? '';
  const text = frames.join('\n');
  return (
    <>
      <QrCode text={frame} label={label} />
      <details>
        <summary>{t('asText')}</summary>
        <div className="stack">
          <textarea
            className={styles.text}
            aria-label={t('codeText')}
            rows={3}
            readOnly
            value={text}
            onFocus={({ target }) => target.select()}
          />
          <CopyButton text={text} />
        </div>
      </details>
    </>
  );
}

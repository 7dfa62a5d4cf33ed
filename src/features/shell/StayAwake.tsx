import { usePreferences } from '../../store/preferences';
import { useText } from '../../ui/i18n/text';
import { useNoWakeLock, useWakeLock } from './wake-lock';

/** Keeps the screen on for as long as it is drawn, and says so where it cannot. */
export function StayAwake() {
  const t = useText();
  const wanted = usePreferences(({ stayAwake }) => stayAwake);
  useWakeLock(wanted);
  return useNoWakeLock() && wanted && <small className="screenOnly">{t('maySleep')}</small>;
}

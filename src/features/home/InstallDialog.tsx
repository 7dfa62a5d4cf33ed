import { useInstall } from '../../store/install';
import { Dialog } from '../../ui/controls/Dialog';
import { Notice } from '../../ui/controls/Notice';
import { useText } from '../../ui/i18n/text';

export function InstallDialog() {
  const t = useText();
  const prompt = useInstall((install) => install.prompt);
  return (
    <Dialog title={t('install')}>
      {isSecureContext ? <p>{t('installWhy')}</p> : <Notice text={t('installInsecure')} />}
      {prompt && (
        <button className="primary" onClick={() => prompt.prompt()}>
          {t('installNow')}
        </button>
      )}
      <h3>Android</h3>
      <p>{t('installAndroid')}</p>
      <h3>iPhone, iPad</h3>
      <p>{t('installIos')}</p>
      <small>{t('installFirst')}</small>
    </Dialog>
  );
}

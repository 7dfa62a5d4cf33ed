import { Upload } from 'lucide-react';
import { prefer } from '../../store/preferences';
import { Dialog } from '../../ui/controls/Dialog';
import { dialog } from '../../ui/dialogs';
import { languages } from '../../ui/i18n/catalogs';
import { useText } from '../../ui/i18n/text';
import { show, showInstead } from '../../ui/overlays';
import { UpdateOffer } from '../shell/Faults';
import { StartButton } from './StartButton';
import { HomeTools } from './HomeMenu';
import { nameOfLanguage } from './SettingsDialog';
import { Specimen } from './Specimen';
import { join, newTable, openImport } from './ways-in';
import styles from './welcome.module.css';
import { Wordmark } from './Wordmark';

function PlayDialog() {
  const t = useText();
  return (
    <Dialog title={t('home.play')}>
      <StartButton
        drawing="sheet"
        title={t('newSheet')}
        hint={t('home.newHint')}
        onClick={() => showInstead(dialog('editing/newSheet', {}))}
      />
      <StartButton drawing="code" title={t('joinTable')} hint={t('home.joinHint')} onClick={join} />
    </Dialog>
  );
}

/** Home on a device that has no table yet. */
export function Welcome({ onExample }: { onExample(): void }) {
  const t = useText();
  return (
    <main className={`scroll ${styles.welcome}`}>
      <div className={styles.corner}>
        {languages()
          .filter((language) => language !== t.language)
          .map((language) => (
            <button key={language} className="quiet" lang={language} onClick={() => prefer({ language })}>
              {nameOfLanguage(language)}
            </button>
          ))}
        <HomeTools />
      </div>
      <div className={styles.cover}>
        <div>
          <Wordmark />
          <p>{t('tagline')}</p>
        </div>
        <Specimen />
      </div>
      <div className={`stack ${styles.starts}`}>
        {dialog('seating/pendingJoins', {})}
        <UpdateOffer />
        <StartButton
          drawing="sheet"
          look="red"
          title={t('home.play')}
          hint={t('home.playHint')}
          onClick={() => show(<PlayDialog />)}
        />
        <StartButton
          drawing="screen"
          look="ink"
          title={t('home.run')}
          hint={t('home.runHint')}
          onClick={newTable}
        />
        <StartButton drawing="die" title={t('tryExample')} hint={t('home.exampleHint')} onClick={onExample} />
        <div className="row">
          <small className="grow">{t('home.promise')}</small>
          <button className="quiet" onClick={openImport}>
            <Upload size={18} />
            {t('import')}
          </button>
        </div>
      </div>
      <small>{t('unofficial')}</small>
    </main>
  );
}

import {
  BookOpen,
  ChevronRight,
  Download,
  Plus,
  QrCode,
  Settings,
  Shield,
  Smartphone,
  Undo2,
  Upload,
  UserPlus,
} from 'lucide-react';
import { loadGames } from '../../engine/games';
import { fullName } from '../../engine/sheet';
import { sheetViews } from '../../log/groups';
import { createExample } from '../../store/example';
import { useInstall } from '../../store/install';
import { useLogs } from '../../store/logs';
import { tablesIn } from '../../store/tables';
import { Menu } from '../../ui/controls/Dialog';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { show, unreadable } from '../../ui/overlays';
import { UpdateOffer } from '../shell/Faults';
import { useHeading } from '../shell/Header';
import { navigate, tableRoute } from '../shell/navigation';
import { BackupReminder } from './BackupReminder';
import styles from './home.module.css';
import { InstallDialog } from './InstallDialog';
import { SettingsDialog } from './SettingsDialog';

const NAMES_SHOWN = 4;

export function HomeScreen() {
  const t = useText();
  const { views } = useLogs();
  const installed = useInstall((install) => install.installed);
  const tables = tablesIn(views);
  const example = (
    <button
      className={tables.length ? undefined : `primary ${styles.start}`}
      data-once
      onClick={() => loadGames().then(() => navigate(tableRoute(createExample(t))), unreadable)}
    >
      {t('tryExample')}
    </button>
  );
  return (
    <main className={`scroll column stack ${styles.home}`}>
      <div className={styles.brand}>
        <img src="./icon.svg" alt="" width={56} height={56} />
        <h1 {...useHeading('Cicatriz')}>Cicatriz</h1>
      </div>
      {!tables.length && <p className={styles.tagline}>{t('tagline')}</p>}
      {!tables.length && example}
      {tables.map(({ log, table }) => {
        const names = sheetViews(views, log).map(({ sheet }) => fullName(sheet));
        return (
          <button key={log} className={styles.table} onClick={() => navigate(tableRoute(log))}>
            <span>
              <b>{table?.name}</b>{' '}
              <small aria-hidden>
                {t('sheetCount', { n: names.length })}
                {names.length > 0 &&
                  ` · ${names.slice(0, NAMES_SHOWN).join(', ')}${names.length > NAMES_SHOWN ? '…' : ''}`}
              </small>
            </span>
            <ChevronRight />
          </button>
        );
      })}
      <div data-actions>
        <Menu>
          <button onClick={() => show(dialog('editing/newSheet', {}))}>
            <UserPlus size={18} />
            {t('newSheet')}
          </button>
          <button onClick={() => show(dialog('tables/newTable', {}))}>
            <Plus size={18} />
            {t('newTable')}
          </button>
          <button onClick={() => navigate('#/join')}>
            <QrCode size={18} />
            {t('joinTable')}
          </button>
          <button onClick={() => navigate('#/import')}>
            <Upload size={18} />
            {t('import')}
          </button>
        </Menu>
      </div>
      <Menu>
        <button onClick={() => show(dialog('import-export/backup', {}))}>
          <Download size={18} />
          {t('backUp')}
        </button>
        <button onClick={() => show(dialog('armour/catalogue', {}))}>
          <Shield size={18} />
          {t('armourCatalogue')}
        </button>
        <button onClick={() => show(dialog('history/rules', {}))}>
          <BookOpen size={18} />
          {t('rules')}
        </button>
        <button onClick={() => show(<SettingsDialog />)}>
          <Settings size={18} />
          {t('settings')}
        </button>
        {!installed && (
          <button onClick={() => show(<InstallDialog />)}>
            <Smartphone size={18} />
            {t('install')}
          </button>
        )}
        {views.size > 0 && (
          <button onClick={() => show(dialog('tables/deleted', {}))}>
            <Undo2 size={18} />
            {t('bin')}
          </button>
        )}
        {tables.length > 0 && example}
      </Menu>
      <UpdateOffer />
      {tables.length > 0 && <BackupReminder />}
      <small className={styles.small}>{t('unofficial')}</small>
    </main>
  );
}

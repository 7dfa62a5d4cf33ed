import { fullName } from '../../engine/sheet';
import type { SheetView } from '../../log/view';
import { Icon } from '../../ui/controls/Icon';
import { Monogram } from '../../ui/controls/Monogram';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';
import { Stamp } from '../../ui/tracks/Stamp';
import { Boundary } from '../shell/Boundary';
import { Header } from '../shell/Header';
import { Status } from '../shell/Status';
import styles from './sheet.module.css';

export function SheetHeader({ view, locked }: { view: SheetView; locked: boolean }) {
  const t = useText();
  const { log, home, sheet } = view;
  const emblem = (
    <button
      className={`quiet ${styles.emblem}`}
      aria-label={t('picture')}
      disabled={locked}
      onClick={() => show(dialog('sheet/picture', { log }))}
    >
      <Monogram of={sheet} />
    </button>
  );
  const under = (
    <>
      {t(`system.${sheet.system}`)}
      <Status table={home} />
    </>
  );
  return (
    <Header title={fullName(sheet)} emblem={emblem} under={under}>
      <Boundary watch={view} silent>
        <Stamp sheet={sheet} onExplain={() => show(dialog('editing/penalty', { log }))} />
      </Boundary>
      <button
        className="quiet screenOnly"
        aria-label={t('more')}
        onClick={() => show(dialog('editing/menu', { log }))}
      >
        <Icon name="more" />
      </button>
    </Header>
  );
}

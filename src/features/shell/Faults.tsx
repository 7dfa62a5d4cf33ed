import { useBackupDue } from '../../store/durability';
import { useSaving } from '../../store/saving';
import { acceptUpdate, useUpdate } from '../../store/updates';
import { Notice } from '../../ui/controls/Notice';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { onDemand } from '../../ui/on-demand';
import { Boundary } from './Boundary';
import { HOME, useRoute } from './navigation';

const StorageFault = onDemand(async () => (await import('./StorageFault')).StorageFault);

/** The notice loads before there is any fault, since a browser that erases its storage erases the app's files too. */
export const Faults = () => (
  <Boundary silent>
    <StorageFault />
  </Boundary>
);

/**
 * An update, or else the reminder to back up, of which Home has its own. It goes last on a screen, so that it moves
 * nothing when it appears.
 */
export function UpdateOffer() {
  const t = useText();
  const update = useUpdate(({ accept }) => accept);
  const unsaved = useSaving(({ unsaved, fault }) => unsaved && fault !== undefined);
  const due = useBackupDue();
  const route = useRoute();
  if (!update || unsaved) return due && route !== HOME ? dialog('import-export/reminder', {}) : null;
  return (
    <Notice tone="good" text={t('updateReady')}>
      <button onClick={acceptUpdate}>{t('update')}</button>
    </Notice>
  );
}

import {
  BookOpen,
  Clock,
  DoorOpen,
  Download,
  Gauge,
  History,
  QrCode,
  Settings,
  Sheet,
  Trash2,
  Undo2,
  Users,
  UsersRound,
} from 'lucide-react';
import { loadedGames } from '../../engine/games';
import { useView } from '../../store/logs';
import { useIsGm } from '../../store/roles';
import { setTableDeleted } from '../../store/tables';
import { Dialog, Menu, useClose } from '../../ui/controls/Dialog';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { showInstead, tell } from '../../ui/overlays';
import { ClearFallenButton, EndCombatButton } from '../combat/buttons';
import { HOME, redirect } from '../shell/navigation';
import { DeletedDialog } from './DeletedDialog';
import { TableSettings } from './TableSettings';

export function TableMenu({ id }: { id: string }) {
  const t = useText();
  const close = useClose();
  const isGm = useIsGm(id);
  const { name = '', gm } = useView(id)?.table ?? {};
  const templates = loadedGames().flatMap((system) =>
    Object.entries(system.templates ?? {}).map(([key, values]) => ({
      key,
      initial: { system: system.id, ...values },
    })),
  );
  function remove() {
    setTableDeleted(id, true);
    redirect(HOME);
    tell({
      note: { key: 'deleted', with: { name } },
      action: { label: 'restore', run: () => setTableDeleted(id, false) },
    });
  }
  return (
    <Dialog title={name}>
      <Menu>
        {isGm && <EndCombatButton table={id} onDone={close} />}
        {isGm && <ClearFallenButton table={id} onDone={close} />}
        {isGm && (
          <button onClick={() => showInstead(dialog('combat/clock', { table: id }))}>
            <Clock size={18} />
            {t('clockTitle')}
          </button>
        )}
        {isGm && (
          <button onClick={() => showInstead(dialog('trackers/add', { log: id }))}>
            <Gauge size={18} />
            {t('addTracker')}
          </button>
        )}
        {isGm &&
          templates.map(({ key, initial }) => (
            <button
              key={key}
              onClick={() =>
                showInstead(
                  dialog('editing/newSheet', {
                    table: id,
                    asGm: true,
                    initial: { ...initial, opponent: true },
                  }),
                )
              }
            >
              {'copies' in initial ? <UsersRound size={18} /> : <DoorOpen size={18} />}
              {t(`template.${key}`)}
            </button>
          ))}
        {isGm && (
          <button onClick={() => showInstead(<TableSettings id={id} />)}>
            <Settings size={18} />
            {t('tableSettings')}
          </button>
        )}
        {gm && (
          <button onClick={() => showInstead(dialog('sharing/sharing', { table: id }))}>
            <Users size={18} />
            {t('players')}
          </button>
        )}
        <button onClick={() => showInstead(dialog('sharing/scan', { table: id }))}>
          <QrCode size={18} />
          {t('scanCode')}
        </button>
        <button onClick={() => showInstead(dialog('history/history', { log: id }))}>
          <History size={18} />
          {t('tableHistory')}
        </button>
        <button onClick={() => showInstead(dialog('history/rules', {}))}>
          <BookOpen size={18} />
          {t('rules')}
        </button>
        <button onClick={() => showInstead(dialog('import-export/backup', { table: id }))}>
          <Download size={18} />
          {t('backUp')}
        </button>
        {isGm && (
          <button onClick={() => showInstead(dialog('import-export/spreadsheet', { table: id }))}>
            <Sheet size={18} />
            {t('spreadsheet')}
          </button>
        )}
        {isGm && (
          <button onClick={() => showInstead(<DeletedDialog table={id} />)}>
            <Undo2 size={18} />
            {t('bin')}
          </button>
        )}
        {isGm && (
          <button data-once onClick={remove}>
            <Trash2 size={18} />
            {t('deleteTable')}
          </button>
        )}
      </Menu>
    </Dialog>
  );
}

import { ChevronRight, Plus } from 'lucide-react';
import { nextTurn } from '../../log/combat';
import type { Table } from '../../log/table';
import { perform } from '../../store/gestures';
import { useIsGm } from '../../store/roles';
import { Icon } from '../../ui/controls/Icon';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { accepted, show } from '../../ui/overlays';
import styles from './board.module.css';

interface Props {
  id: string;
  table: Table;
  logs: readonly string[];
  /** On a phone the keypad needs their room. */
  folded: boolean;
}

export function BoardTools({ id, table, logs, folded }: Props) {
  const t = useText();
  const isGm = useIsGm(id);
  const order = () => show(dialog('combat/initiative', { id }));
  return (
    <>
      {isGm && !folded && (
        <div className={`even ${styles.tools}`}>
          <button onClick={() => show(dialog('sharing/invite', { table: id }))}>{t('invite')}</button>
          <button onClick={() => show(dialog('editing/newSheet', { table: id, asGm: true }))}>
            <Plus size={16} />
            {t('add')}
          </button>
          {table.combat ? (
            <>
              <button onClick={order}>{t('initiative')}</button>
              <button
                className="primary"
                data-once
                onClick={() => accepted(perform((gesture) => nextTurn(gesture, id))?.refused)}
              >
                {t('nextTurn')}
                <ChevronRight size={16} />
              </button>
            </>
          ) : (
            logs.length > 0 && (
              <>
                <button onClick={() => show(dialog('rest/rest', { logs, party: true }))}>
                  {t('restParty')}
                </button>
                <button className="primary" onClick={order}>
                  {t('startCombat')}
                </button>
              </>
            )
          )}
        </div>
      )}
      <button className="quiet" aria-label={t('more')} onClick={() => show(dialog('tables/menu', { id }))}>
        <Icon name="more" />
      </button>
    </>
  );
}

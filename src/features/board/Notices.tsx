import type { Scene } from '../../log/order';
import { needsUpdate } from '../../log/view';
import { useLogs } from '../../store/logs';
import { useText } from '../../ui/i18n/text';
import { LinkTrouble } from '../shell/Status';
import { Warnings } from '../undo/Warnings';
import styles from './board.module.css';
import { UnreadableCard } from './UnreadableCard';

/** What needs attention before the cards can be trusted. */
export function Notices({ scene: { id, sheets } }: { scene: Scene }) {
  const t = useText();
  const own = [...useLogs(({ views }) => views).values()].filter(({ home }) => home === id);
  const tooNew = own.filter(needsUpdate);
  const doubtful = [...own.filter(({ log }) => log === id), ...sheets].filter(
    ({ possibleDuplicates, newer, invalid }) => possibleDuplicates.length + newer + invalid,
  );
  return (
    <>
      <LinkTrouble table={id} />
      {doubtful.map((one) => (
        <Warnings key={one.log} view={one} named />
      ))}
      {tooNew.map(({ log }) => (
        <UnreadableCard key={log} />
      ))}
      {!sheets.length && !tooNew.length && <p className={styles.empty}>{t('emptyTable')}</p>}
    </>
  );
}

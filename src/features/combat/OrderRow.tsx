import { ArrowDown, ArrowUp } from 'lucide-react';
import type { Row } from '../../log/order-draft';
import { Check } from '../../ui/controls/Fields';
import { Problem } from '../../ui/controls/Notice';
import { useText } from '../../ui/i18n/text';
import styles from './combat.module.css';

interface Props {
  row: Row;
  name: string;
  onFights(fights: boolean): void;
  onType(typed: string): void;
  onMove(by: number): void;
}

export function OrderRow({ row, name, onFights, onType, onMove }: Props) {
  const t = useText();
  return (
    <div className={styles.order}>
      <Check label={name} checked={row.fights === true} onChange={onFights} />
      <input
        aria-label={t('initiativeOf', { name })}
        aria-invalid={row.problem !== undefined}
        inputMode="decimal"
        autoComplete="off"
        value={row.typed ?? row.total ?? ''}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onType(target.value)}
      />
      <button type="button" className="quiet" aria-label={t('moveUp', { name })} onClick={() => onMove(-1)}>
        <ArrowUp size={18} />
      </button>
      <button type="button" className="quiet" aria-label={t('moveDown', { name })} onClick={() => onMove(1)}>
        <ArrowDown size={18} />
      </button>
      {/* A minus on its own is a number half typed. */}
      <Problem text={row.typed === '-' ? '' : t.note(row.problem)} />
    </div>
  );
}

import type { ReactNode } from 'react';
import type { Design } from '../../engine/armour/model';
import { useText } from '../../ui/i18n/text';
import styles from './armour.module.css';

export function DesignRow({
  design,
  remarks = [],
  children,
}: {
  design: Design;
  remarks?: string[];
  children: ReactNode;
}) {
  const t = useText();
  const { name, kind, material, segments, rd, integrity, weight, price } = design;
  const about = [
    t(`kind.${kind}`),
    material,
    segments.map((segment) => t.named('segment', segment)).join(', '),
  ];
  return (
    <div className={`row ${styles.item}`} role="group" aria-label={name}>
      <p className="grow">
        <b>{name}</b> <small data-tone="warn">{remarks.join(' · ')}</small>
        <br />
        <small>{about.filter(Boolean).join(' · ')}</small>
        <br />
        <small>{t('designStats', { rd, integrity, weight, price })}</small>
      </p>
      <div className="row screenOnly">{children}</div>
    </div>
  );
}

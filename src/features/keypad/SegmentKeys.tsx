import type { Armour } from '../../engine/armour/model';
import { needTexts } from '../../ui/i18n/catalogs';
import { useText } from '../../ui/i18n/text';
import { FIGURE_TEXTS } from '../../ui/figure-texts';
import { isHuman } from '../../ui/tracks/Silhouette';
import styles from './keypad.module.css';

interface Props {
  armour: Armour;
  chosen?: string;
  onSegment(segment: string | undefined): void;
}

/** Aims the hit that is being typed in one tap, where the figure may be out of view. */
function SegmentKeys({ armour, chosen, onSegment }: Props) {
  const t = useText();
  return (
    <div className={styles.segments} role="group" aria-label={t('arWhere')}>
      {armour.segments.map((segment) => (
        <button
          key={segment}
          aria-pressed={segment === chosen}
          onClick={() => onSegment(segment === chosen ? undefined : segment)}
        >
          {isHuman(armour) ? t(`short.${segment}`) : t.named('segment', segment)}
        </button>
      ))}
    </div>
  );
}

export const loadSegmentKeys = () => needTexts(FIGURE_TEXTS).then(() => SegmentKeys);

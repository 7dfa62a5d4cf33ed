import { locationsOf } from '../../engine/armour/location';
import { protectionAt, woundsAt, type Armour, type Spot } from '../../engine/armour/model';
import { Icon } from '../../ui/controls/Icon';
import { useText } from '../../ui/i18n/text';
import { Cells } from '../../ui/tracks/Cells';
import { isHuman, Silhouette, wearOf } from '../../ui/tracks/Silhouette';
import { Slider } from '../../ui/tracks/Slider';
import styles from './figure.module.css';

/** The width of one point of integrity, and of the longest row, in pixels. */
const [PITCH, WIDEST] = [20, 108];

interface Shown {
  armour: Armour;
  /** The armour after the hit that is being typed. */
  next?: Armour;
  onIntegrity?(spot: Spot, to: number): void;
}

export function Integrity({
  armour,
  next = armour,
  spot,
  name,
  onIntegrity,
}: Shown & { spot: Spot; name: string }) {
  const t = useText();
  const { integrity, full } = protectionAt(armour, spot);
  const after = protectionAt(next, spot).integrity;
  const width = Math.min(full * PITCH, WIDEST);
  if (!full) return null;
  return (
    <div className={styles.integrity} style={{ width }}>
      <Slider
        label={`${t('field.integrity')}: ${name}`}
        value={integrity}
        length={full}
        onSet={onIntegrity && ((to) => onIntegrity(spot, to))}
      >
        {(shown) => (
          <Cells
            length={full}
            width={width}
            height={16}
            runs={[
              ['steel', after < integrity ? Math.min(shown, after) : shown],
              ['coming', shown],
              ['lost', full],
            ]}
          />
        )}
      </Slider>
    </div>
  );
}

interface Props extends Shown {
  segment?: string;
  onSegment(segment: string | undefined): void;
}

/** The body, with a line from each part to its RD, wounds and integrity. A body of other segments is a list. */
export function Figure({ segment: chosen, onSegment, ...shown }: Props) {
  const t = useText();
  const { armour, next = armour } = shown;
  const human = isHuman(armour);
  const locations = locationsOf(armour);
  const choose = (segment: string) => onSegment(segment === chosen ? undefined : segment);
  function callout(segment: string) {
    const protection = protectionAt(armour, { segment });
    const { rd, integrity, full } = protection;
    const [wounds, after] = [woundsAt(armour, segment), woundsAt(next, segment)];
    const name = t.named('segment', segment);
    const faces = new Set([locations.indexOf(segment) + 1, locations.lastIndexOf(segment) + 1]);
    const wear = wearOf(protection);
    const hurt = after > wounds ? `${wounds} → ${after}` : wounds > 0 && t('arWounds', { n: wounds });
    return (
      <div key={segment} className={styles.callout} data-at={segment} data-wear={wear}>
        <button
          aria-label={t('arSegment', { segment, rd, integrity, full, wounds })}
          aria-pressed={segment === chosen}
          onClick={() => choose(segment)}
        >
          <span>
            <b>{human ? t(`short.${segment}`) : name}</b> {full > 0 && <small>RD {rd}</small>}
          </span>
          <span>
            <small data-tone={hurt ? 'grave' : undefined}>{hurt || t('arUnhurt')}</small>
            <small className={styles.faces}>
              <Icon name="dice" size={10} />
              {[...faces].join('–')}
            </small>
          </span>
        </button>
        <div className={styles.wear}>
          <Integrity {...shown} spot={{ segment }} name={name} />
          {wear === 'bare' && <small>{t('arBare')}</small>}
          {wear === 'broken' && <small data-tone="grave">{t('arBroken')}</small>}
        </div>
      </div>
    );
  }
  return (
    <div className={styles.frame}>
      <div className={human ? styles.figure : styles.list} role="group" aria-label={t('arBody')}>
        {human && (
          <div className={styles.drawing}>
            <Silhouette armour={armour} numbers chosen={chosen} onChoose={choose} />
          </div>
        )}
        {armour.segments.map(callout)}
      </div>
    </div>
  );
}

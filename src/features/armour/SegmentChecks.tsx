import { Check } from '../../ui/controls/Fields';
import { useText } from '../../ui/i18n/text';
import styles from './armour.module.css';

interface Props {
  body: readonly string[];
  chosen: readonly string[];
  /** Whether ticking a segment unticks the rest. */
  single?: boolean;
  onChange(segments: string[]): void;
}

export function SegmentChecks({ body, chosen, single, onChange }: Props) {
  const t = useText();
  const cover = (segment: string, on: boolean) =>
    onChange(on ? [...(single ? [] : chosen), segment] : chosen.filter((one) => one !== segment));
  return (
    <fieldset className={styles.checks}>
      <legend>
        <small>{t('field.segments')}</small>
      </legend>
      {[...new Set([...body, ...chosen])].map((segment) => (
        <Check
          key={segment}
          label={t.named('segment', segment)}
          checked={chosen.includes(segment)}
          onChange={(on) => cover(segment, on)}
        />
      ))}
    </fieldset>
  );
}

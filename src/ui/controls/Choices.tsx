import { chosenIn } from '../../engine/fields';
import { useText } from '../i18n/text';
import { Check } from './Check';
import styles from './controls.module.css';

interface Props {
  label: string;
  options: readonly string[];
  value: string;
  nameOf(option: string): string;
  onChange(value: string): void;
}

/** Several of a list, folded under a line that names those that are chosen. */
export function Choices({ label, options, value, nameOf, onChange }: Props) {
  const t = useText();
  const chosen = chosenIn(value);
  const toggle = (option: string, on: boolean) =>
    onChange(options.filter((one) => (one === option ? on : chosen.includes(one))).join(', '));
  return (
    <details className={styles.wide}>
      <summary>
        {label}: {chosen.map(nameOf).join(', ') || t('noOptions')}
      </summary>
      <div className={styles.fields} role="group" aria-label={label}>
        {options.map((option) => (
          <Check
            key={option}
            label={nameOf(option)}
            checked={chosen.includes(option)}
            onChange={(on) => toggle(option, on)}
          />
        ))}
      </div>
    </details>
  );
}

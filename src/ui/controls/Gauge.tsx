import type { Summary, Tag } from '../../engine/layout';
import { useText } from '../i18n/text';
import styles from './controls.module.css';

export const toneOf = ({ health, down }: Summary) =>
  down ? 'grave' : health > 0.5 ? 'good' : health > 0.25 ? 'warn' : 'bad';

/** The numbers beside it say the same, so screen readers skip it. */
export function Bar({ summary }: { summary: Summary }) {
  return (
    <div className={styles.bar} data-tone={toneOf(summary)} aria-hidden>
      <i style={{ width: `${100 * summary.health}%` }} />
      <i style={{ width: `${100 * (summary.shaded ?? 0)}%` }} />
    </div>
  );
}

export function Tags({ tags }: { tags: readonly Tag[] }) {
  const t = useText();
  if (!tags.length) return null;
  return (
    <ul className={styles.tags}>
      {tags.map((tag, n) => (
        <li key={n} data-tone={tag.tone}>
          {t.note(tag)}
        </li>
      ))}
    </ul>
  );
}

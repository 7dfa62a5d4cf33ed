import type { Tag } from '../../engine/layout';
import { useText } from '../i18n/text';
import styles from './controls.module.css';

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

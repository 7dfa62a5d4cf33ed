import type { Note } from '../../engine/note';
import { useText } from '../i18n/text';
import styles from './controls.module.css';

/** The lines of an explanation. The first is its heading. */
export function Explanation({ notes }: { notes: readonly Note[] }) {
  const t = useText();
  return (
    <ul className={styles.notes}>
      {notes.map((note, n) => (
        <li key={n}>{t.note(note)}</li>
      ))}
    </ul>
  );
}

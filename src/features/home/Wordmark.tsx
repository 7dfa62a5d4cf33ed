import { useHeading } from '../shell/Header';
import styles from './home.module.css';

/** The name, over a stitched cut. */
export function Wordmark() {
  return (
    <div className={styles.wordmark}>
      <h1 {...useHeading('Cicatriz')}>Cicatriz</h1>
      <svg viewBox="0 0 240 24" aria-hidden>
        <path d="M0 15Q110 1 240 9Q120 18 0 15Z" fill="var(--accent)" />
        <path
          d="M46 7l4 11M70 5l4 13M94 4l4 15M118 2l4 18M142 3l4 15M166 3l4 13M190 4l4 11"
          stroke="currentColor"
          strokeWidth={2.2}
          strokeLinecap="round"
        />
      </svg>
    </div>
  );
}

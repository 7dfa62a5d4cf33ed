import type { Stat } from '../../engine/layout';
import { useText } from '../i18n/text';
import styles from './tracks.module.css';

const FRAMES = {
  shield: 'M22 1Q31 5 41 4V20Q41 34 22 41 3 34 3 20V4Q13 5 22 1Z',
  plaque: 'M8 2H36Q36 8 42 8V34Q36 34 36 40H8Q8 34 2 34V8Q8 8 8 2Z',
  hexagon: 'M22 1l19 10v20L22 41 3 31V11Z',
  circle: 'M22 1a20 20 0 100 40 20 20 0 000-40Z',
};

export const textOfStat = ({ value }: Stat) => String(value).replace('-', '−');

export function Stats({ stats }: { stats: readonly Stat[] }) {
  const t = useText();
  return (
    <ul className={styles.stats}>
      {stats.map((stat, n) => (
        <li key={n}>
          {t.note(stat.label)}{' '}
          <svg viewBox="0 0 44 42" role="img" aria-label={textOfStat(stat)}>
            <path d={FRAMES[stat.frame ?? 'circle']} />
            <text x="22" y="21" dy=".33em" fontSize={Math.min(19, 58 / textOfStat(stat).length)}>
              {textOfStat(stat)}
            </text>
          </svg>
        </li>
      ))}
    </ul>
  );
}

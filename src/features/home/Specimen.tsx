import { Monogram } from '../../ui/controls/Monogram';
import { useText } from '../../ui/i18n/text';
import { Cells } from '../../ui/tracks/Cells';
import { poolRuns } from '../../ui/tracks/runs';
import styles from './specimen.module.css';

/** A drawing of a sheet in play. It needs no game to be loaded. */
export function Specimen() {
  const t = useText();
  const name = t('home.sample');
  return (
    <div className={styles.specimen} aria-hidden>
      <div>
        <div className={styles.who}>
          <Monogram of={{ name }} />
          <p>
            <b>{name}</b> 14 {t('leftOf', { max: 24 })}
          </p>
          <span className={styles.stamp}>
            <b>−2</b> {t('allActions')}
          </span>
        </div>
        <div className={styles.bars}>
          <Cells length={24} width={288} height={20} runs={poolRuns(14, 24)} />
          <Cells length={24} width={288} height={9} runs={[['bruise', 5]]} />
        </div>
        <div className={styles.boxes}>
          {t('home.sampleBoxes')
            .split(', ')
            .map((box) => (
              <span key={box}>{box}</span>
            ))}
        </div>
      </div>
    </div>
  );
}

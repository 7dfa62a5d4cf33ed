import type { Summary, Tag } from '../../engine/layout';
import type { Sheet } from '../../engine/sheet';
import { formatNumber } from '../i18n/numbers';
import { useText } from '../i18n/text';
import { CompactTrack } from '../tracks/CompactTrack';
import { textOfStat } from '../tracks/Stats';
import { counterpart } from '../tracks/touch';
import { cardDataOf } from './card-data';
import styles from './card-parts.module.css';

/** What is left. Where there is no maximum, it says what it counts. Its size is `--figure`. */
export function BigNumber({ summary: { value, max, unit } }: { summary: Summary }) {
  const t = useText();
  if (unit === 'none') return null;
  return (
    <span className={styles.number}>
      <b>{formatNumber(t.language, value)}</b> {max === undefined ? t(`unit.${unit}`) : `/ ${max}`}
    </span>
  );
}

export function Penalty({ n }: { n: number }) {
  const t = useText();
  if (!n) return null;
  return (
    <span className={styles.penalty} role="img" aria-label={t('penalty', { n })}>
      {formatNumber(t.language, n)}
    </span>
  );
}

/** A sheet's states, in words and each in its colour. */
export function TagLine({ tags }: { tags: readonly Tag[] }) {
  const t = useText();
  if (!tags.length) return null;
  return (
    <span className={styles.tags}>
      {tags.map((tag, n) => (
        <span key={n} data-tone={tag.tone}>
          {t.note(tag)}{' '}
        </span>
      ))}
    </span>
  );
}

interface TracksProps {
  sheet: Sheet;
  /** The sheet after the hit that is being typed. */
  after?: Sheet;
  from?: number;
  to?: number;
  height: number;
  box: number;
}

/** The tracks that the sheet's game puts on a card, or some of them. */
export function CardTracks({ sheet, after, from, to, ...size }: TracksProps) {
  const [{ tracks }, next] = [cardDataOf(sheet), after && cardDataOf(after).tracks];
  return tracks
    .slice(from, to)
    .map((track, n) => (
      <CompactTrack key={n} track={track} next={counterpart(track, tracks, next)} {...size} />
    ));
}

const STATS_SHOWN = 4;

export function StatLine({ sheet }: { sheet: Sheet }) {
  const t = useText();
  const stats = cardDataOf(sheet).stats.filter(({ sheetOnly }) => !sheetOnly);
  if (!stats.length) return null;
  return (
    <p className={styles.stats}>
      {stats.slice(0, STATS_SHOWN).map((stat, n) => (
        <span key={n}>
          {t.note(stat.label)} <b>{textOfStat(stat)}</b>{' '}
        </span>
      ))}
    </p>
  );
}

import { X } from 'lucide-react';
import { Fragment, memo, type ReactNode } from 'react';
import type { Tag } from '../../engine/layout';
import { titleOf } from '../../engine/rolls';
import { fullName } from '../../engine/sheet';
import { allTagsOf, penaltyOf, summaryOf } from '../../engine/summary';
import type { SheetView } from '../../log/view';
import { Bar, Tags, toneOf } from '../../ui/controls/Gauge';
import { formatNumber } from '../../ui/i18n/numbers';
import { useText } from '../../ui/i18n/text';
import { Presence } from '../shell/Presence';
import styles from './board.module.css';

export interface CardProps {
  /** One sheet, or a group of minions. */
  views: readonly [SheetView, ...SheetView[]];
  /** The logs of those chosen, or nothing where a tap opens the sheet. */
  chosen?: readonly string[];
  turn?: 'now' | 'out';
  /** The device that plays it, or `me`. */
  player?: string;
  onTap(logs: string[]): void;
}

function Remarks({ views: [{ sheet, home }], turn, player }: CardProps) {
  const t = useText();
  const parts: ReactNode[] = [
    turn && t(turn === 'now' ? 'acting' : 'notInOrder'),
    player === 'me' ? t('yours') : player && <Presence table={home} device={player} />,
    sheet.hidden ? t('hidden') : !player && !turn && t(`system.${sheet.system}`),
  ].filter(Boolean);
  return (
    <small>
      {parts.map((part, n) => (
        <Fragment key={n}>
          {n ? ' · ' : ''}
          {part}
        </Fragment>
      ))}
    </small>
  );
}

function State({ view: { sheet } }: { view: SheetView }) {
  const t = useText();
  const summary = summaryOf(sheet);
  const owed = sheet.owed.map((roll): Tag => ({
    key: 'owesRoll',
    with: { roll: t.note(titleOf(roll)) },
    tone: 'grave',
  }));
  return (
    <>
      <div className={styles.line}>
        <p>
          <b className={styles.value}>{formatNumber(t.language, summary.value)}</b>{' '}
          <small>
            {summary.max !== undefined && `/ ${summary.max} `}
            {!summary.boxes.length && t(`unit.${summary.unit}`)}
          </small>
        </p>
        <span className={styles.boxes}>
          {summary.boxes.map((box) =>
            sheet.flag[box] ? <X key={box} role="img" aria-label={t(`state.${box}`)} /> : <i key={box} />,
          )}
        </span>
      </div>
      <Bar summary={summary} />
      <Tags tags={[...owed, ...allTagsOf(sheet)]} />
    </>
  );
}

function Minions({ views, chosen, onTap }: CardProps) {
  const t = useText();
  return (
    <div className={styles.minions}>
      {views.map(({ log, sheet }) => {
        const summary = summaryOf(sheet);
        const [roll] = sheet.owed;
        const penalty = penaltyOf(summary);
        const state = [
          summary.down ? t('down') : summary.value,
          penalty && t('penalty', { n: penalty }),
          roll && t('owes', { kind: roll.kind }),
        ];
        return (
          <button
            key={log}
            data-tone={toneOf(summary)}
            aria-label={`${fullName(sheet)}: ${state.filter((part, n) => part || !n).join(', ')}`}
            aria-pressed={chosen?.includes(log)}
            onClick={() => onTap([log])}
          >
            <small>{sheet.number}</small>
            {summary.down ? <X size={20} /> : summary.value}
            <i>{roll ? '!' : penalty && !summary.down ? formatNumber(t.language, penalty) : ''}</i>
          </button>
        );
      })}
    </div>
  );
}

const sameList = (a?: readonly unknown[], b?: readonly unknown[]) =>
  a?.length === b?.length && (a ?? []).every((one, n) => one === b?.[n]);

/** A tap redraws only the cards that it changed, so a board of sixty is as quick as one of six. */
export const Card = memo(
  function Card(props: CardProps) {
    const t = useText();
    const { views, chosen, turn, onTap } = props;
    const [first] = views;
    const alone = views.length === 1;
    const penalty = alone ? penaltyOf(summaryOf(first.sheet)) : 0;
    const standing = views.filter(({ sheet }) => alone || !summaryOf(sheet).down).map(({ log }) => log);
    return (
      <article className={styles.card} aria-label={first.sheet.name} aria-current={turn === 'now'}>
        <div className={styles.line}>
          <div>
            <h2>
              <button
                aria-pressed={chosen && chosen.length > 0 && chosen.length === standing.length}
                onClick={() => onTap(standing)}
              >
                {alone ? fullName(first.sheet) : t('group', { name: first.sheet.name, n: views.length })}
              </button>
            </h2>
            <Remarks {...props} />
          </div>
          {penalty !== 0 && (
            <span className={styles.penalty} role="img" aria-label={t('penalty', { n: penalty })}>
              {formatNumber(t.language, penalty)}
            </span>
          )}
        </div>
        {alone ? <State view={first} /> : <Minions {...props} />}
      </article>
    );
  },
  (a, b) =>
    sameList(a.views, b.views) &&
    sameList(a.chosen, b.chosen) &&
    a.turn === b.turn &&
    a.player === b.player &&
    a.onTap === b.onTap,
);

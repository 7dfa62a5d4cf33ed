import type { ReactNode } from 'react';
import { groupsOf, isOpponent, type Group } from '../../log/groups';
import type { Scene } from '../../log/order';
import { isGm } from '../../log/table';
import type { Turns } from '../../log/turns';
import { cardDataOf } from '../../ui/cards/card-data';
import { useText } from '../../ui/i18n/text';
import { Boundary } from '../shell/Boundary';
import styles from './bands.module.css';
import { Card, spanOf } from './Card';
import type { Side } from './card-props';
import type { Choice } from './choice';

/** With more cards than these, each is drawn small. */
const MOST_LARGE = 12;
const MOST_ACROSS = 5;

function Standing({ all }: { all: Group[number][] }) {
  const t = useText();
  const n = all.filter(({ sheet }) => cardDataOf(sheet).state === 'up').length;
  return <small>{t('board.standing', { n, of: all.length })}</small>;
}

function Band({ side, groups, children }: { side: Side; groups: Group[]; children: ReactNode }) {
  const t = useText();
  const columns = groups.reduce((total, { length }) => total + spanOf(length), 0);
  // Six cards are three and three, not five and one.
  const rows = Math.ceil(columns / MOST_ACROSS);
  const least = rows > 2 ? 0 : 100 / (Math.ceil(columns / rows) + 1);
  return (
    <section className={styles[side]} aria-label={t(`board.${side}`)}>
      <h2 className="ruled">
        {t(`board.${side}`)}{' '}
        <Boundary watch={groups} silent>
          <Standing all={groups.flat()} />
        </Boundary>
      </h2>
      <div
        className={styles.cards}
        style={{ gridTemplateColumns: `repeat(auto-fit, minmax(max(var(--card-width), ${least}%), 1fr))` }}
      >
        {children}
      </div>
    </section>
  );
}

interface Props {
  scene: Scene;
  turns?: Turns;
  choice: Choice;
  wide: boolean;
}

/** The party and the opposition. Cards keep their places whatever the initiative does, so none moves under a finger. */
export function Bands({ scene: { table, sheets, device }, turns, choice, wide }: Props) {
  const { chosen, several, segment, onTap } = choice;
  const groups = [...groupsOf(sheets).values()];
  const fighting = new Set(turns?.fighters.map(({ slot }) => slot));
  const card = (side: Side, views: Group) => {
    const [{ log, sheet }] = views;
    const player = table.players.findLast((one) => one.sheet === log)?.device;
    const among = chosen.filter((one) => views.some((view) => view.log === one));
    const isOut = turns && !fighting.has(sheet.slot);
    return (
      <Boundary key={sheet.slot} watch={views[0]}>
        <Card
          {...{ views, side, onTap }}
          chosen={wide || several || chosen.length ? among : undefined}
          segment={among.length ? segment : undefined}
          turn={turns?.combat.slot === sheet.slot ? 'now' : isOut ? 'out' : undefined}
          player={player === device ? 'me' : player}
          dense={!wide || groups.length > MOST_LARGE}
          isGm={isGm(table, device)}
        />
      </Boundary>
    );
  };
  return (['party', 'foe'] as const).map((side) => {
    const own = groups.filter(([first]) => isOpponent(table, first) === (side === 'foe'));
    return (
      own.length > 0 && (
        <Band key={side} side={side} groups={own}>
          {own.map((group) => card(side, group))}
        </Band>
      )
    );
  });
}

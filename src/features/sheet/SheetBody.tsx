import type { ReactNode } from 'react';
import { gameOf } from '../../engine/games';
import { hasBody, layoutOf } from '../../engine/summary';
import { useText } from '../../ui/i18n/text';
import { onDemand } from '../../ui/on-demand';
import styles from './body.module.css';
import { Headline } from './Headline';
import { Marks } from './Marks';
import { Tools } from './Tools';
import { Tracks, type Aiming } from './Tracks';

const Body = onDemand(async () => (await import('../armour/Body')).loadBody());

interface Props extends Aiming {
  /** What comes before the tools. */
  children?: ReactNode;
  /** The first of the tools. Without it, that is the armour, which a sheet's own screen has a tab for. */
  tools?: ReactNode;
}

/** A sheet's state, on its own screen and beside the board. */
export function SheetBody({ children, tools, ...aiming }: Props) {
  const t = useText();
  const { view, locked } = aiming;
  const { log, sheet } = view;
  const layout = layoutOf(sheet);
  const { stats, tracks, lines = [] } = layout;
  const main = tracks.find(({ place }) => place === 'main');
  const pooled = tracks.some((track) => track.kind === 'pool' && track.segment);
  const bodyFirst = gameOf(sheet).hits?.located && !pooled;
  return (
    <div className={styles.body}>
      {(main ?? stats[0]) && <Headline {...{ log, main, stats, locked }} />}
      {bodyFirst && <Body {...aiming} />}
      <Tracks {...aiming} layout={layout} />
      <Marks {...{ view, layout, locked }} />
      {!bodyFirst && hasBody(sheet) && (!pooled || sheet.armour.items.length > 0) && <Body {...aiming} />}
      {lines.length > 0 && <small>{lines.map(t.note).join(' · ')}</small>}
      {children && (
        <fieldset className="stack" disabled={locked}>
          {children}
        </fieldset>
      )}
      <Tools view={view} locked={locked}>{tools}</Tools>
    </div>
  );
}

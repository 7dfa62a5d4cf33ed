import * as v from 'valibot';
import { gameSourceSchema } from '../engine/game-source';
import { offerGame } from '../engine/games';
import { gameNamedBy } from '../engine/profile';
import type { Checked } from './validate';

/** The games that these entries name or carry. They must be loaded before replay. */
export const gamesNeededBy = (items: readonly Checked[]) =>
  items.flatMap((item) =>
    (item.status === 'ok' ? item.entry.facts : []).flatMap((fact) => {
      if ('source' in fact && v.is(gameSourceSchema, fact.source)) return offerGame(fact.source);
      return fact.type === 'create' ? gameNamedBy(fact) : [];
    }),
  );

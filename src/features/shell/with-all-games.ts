import type { ComponentType } from 'react';
import { loadGames } from '../../engine/games';
import { onDemand } from '../../ui/on-demand';

/** For what lists the games: it waits until every one has loaded. */
export const withAllGames = <P extends object>(component: ComponentType<P>) =>
  onDemand(() => loadGames().then(() => component));

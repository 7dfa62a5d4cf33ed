import type { GameCreatures } from '../engine/creature';
import { LibraryScreen } from '../features/library/LibraryScreen';

const FILES = import.meta.glob<GameCreatures>('../games/*/creatures.ts', {
  import: 'creatures',
  eager: true,
});

/** Each game that has a `creatures.ts`, by its id. */
export const OUR_CREATURES = Object.fromEntries(
  Object.entries(FILES).map(([path, creatures]) => [path.split('/').at(-2) ?? '', creatures]),
);

export const Library = ({ table }: { table: string }) => <LibraryScreen table={table} ours={OUR_CREATURES} />;

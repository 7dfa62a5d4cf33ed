import { GAMES } from '../../src/app/games';
import { loadGames, provideGames } from '../../src/engine/games';

// What start-up does, for tests that have no screens.
for (const [id, load] of Object.entries(GAMES)) provideGames({ [id]: async () => (await load()).game });
await loadGames();

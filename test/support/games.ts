import { provideAllGames } from '../../src/app/games';
import { loadGames } from '../../src/engine/games';
import { gamesInUse } from '../../src/store/logs';

// What start-up does, for tests that have no screens.
provideAllGames(gamesInUse);
await loadGames();

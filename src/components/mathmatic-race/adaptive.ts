// What `<mathmatic-race>` loads for `adaptive` and `remember`.
import { adaptiveRace } from '../../engine/games/race/adaptive';
import type { RaceGame } from '../../engine/games/race/moves';
import { loadedMixOf } from '../../ui/memory/typed-memory';

export { createMemory } from '../../ui/memory/typed-memory';
export { ownBest, saveBest } from './own-best';

/** Adds adaptive play to the race's moves. */
export const adapt = (game: RaceGame): RaceGame => adaptiveRace(game, loadedMixOf);

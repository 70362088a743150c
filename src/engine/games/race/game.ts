// The whole race, as the package exports it. The element puts the same parts together as they load.
import { withDrill } from '../../record/drill';
import { ANY_LIST } from '../../settings/any-list';
import { mixOf } from '../../topics/mix';
import { adaptiveRace } from './adaptive';
import { raceDrill } from './drill';
import { plainRaceGame, type RaceGame, type RaceState } from './moves';
import { raceWithTopics } from './topics';

/** `<mathmatic-race>`: reach the target before the rounds run out. */
export const raceGame = withDrill<RaceState, RaceGame>(
  adaptiveRace(raceWithTopics(plainRaceGame(ANY_LIST)), mixOf),
  raceDrill,
);

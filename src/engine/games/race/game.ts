// The whole race, as the package exports it. The element puts the same parts together as they load.
import { ANY_LIST } from '../../settings/any-list';
import { mixOf } from '../../topics/mix';
import { adaptiveRace } from './adaptive';
import { plainRaceGame, type RaceGame } from './moves';
import { raceWithTopics } from './topics';

/** `<mathmatic-race>`: reach the target before the rounds run out. */
export const raceGame: RaceGame = adaptiveRace(raceWithTopics(plainRaceGame(ANY_LIST)), mixOf);

import type { RaceMove, RaceState } from '../../engine/games/race/moves';
import type { enRace } from '../../locales/english/race';
import type { GameController } from '../../ui/game-controller';

/** The controller of a `<mathmatic-race>`. */
export type RaceController = GameController<RaceState, RaceMove, keyof typeof enRace>;

/** Its view, which has the race's words. */
export type RaceView = RaceController['view'];

import { Feature } from '../../browser/feature';
import type { RaceMove, RaceState } from '../../engine/games/race/moves';
import type { RaceSettings } from '../../engine/games/race/settings';
import type { enRace } from '../../locales/english/race';
import type { GameController } from '../../ui/game/game-controller';
import type { GameDialogs } from '../../ui/dialogs/game-dialogs';
import type { AdaptiveModule } from '../../ui/memory/adaptive-module';
import type * as OwnBest from './own-best';

/** The controller of a `<mathmatic-race>`. */
export type RaceController = GameController<RaceState, RaceMove, keyof typeof enRace>;

/** Its view, which has the race's texts. */
export type RaceView = RaceController['view'];

/** Its "How to play" and "Settings". */
export type RaceDialogs = GameDialogs<RaceSettings>;

/** Its adaptive play and fact memory. */
export const ADAPTIVE = new Feature<AdaptiveModule<RaceState, RaceMove> & Partial<typeof OwnBest>>(
  () => import('./adaptive'),
);

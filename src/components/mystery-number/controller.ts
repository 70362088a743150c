import type { MysteryMove, MysteryState } from '../../engine/games/mystery/moves';
import type { enMystery } from '../../locales/english/mystery';
import type { GameController } from '../../ui/game/game-controller';

/** The controller of a `<mystery-number>`. */
export type MysteryController = GameController<MysteryState, MysteryMove, keyof typeof enMystery>;

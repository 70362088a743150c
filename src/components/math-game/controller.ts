import { Feature } from '../../browser/feature';
import type { BondMove, BondState } from '../../engine/games/bonds/moves';
import type { enBonds } from '../../locales/english/bonds';
import type { GameController } from '../../ui/game/game-controller';
import type { AdaptiveModule } from '../../ui/memory/adaptive-module';

/** The controller of a `<math-game>`. */
export type BondController = GameController<BondState, BondMove, keyof typeof enBonds>;

/** Its view, which has the game's texts. */
export type BondView = BondController['view'];

/** Its adaptive play and fact memory. */
export const ADAPTIVE = new Feature<AdaptiveModule<BondState, BondMove>>(() => import('./adaptive'));

import { Feature } from '../../browser/feature';
import type { QuizMove, QuizState } from '../../engine/games/quiz/moves';
import type { QuizSettings } from '../../engine/games/quiz/settings';
import type { enQuiz } from '../../locales/english/quiz';
import type { GameController } from '../../ui/game/game-controller';
import type { GameDialogs } from '../../ui/dialogs/game-dialogs';
import type { AdaptiveModule } from '../../ui/memory/adaptive-module';

/** The controller of a `<math-quiz>`. */
export type QuizController = GameController<QuizState, QuizMove, keyof typeof enQuiz>;

/** Its view, which has the quiz's texts. */
export type QuizView = QuizController['view'];

/** Its "How to play" and "Settings". */
export type QuizDialogs = GameDialogs<QuizSettings>;

/** Its adaptive play and fact memory. */
export const ADAPTIVE = new Feature<AdaptiveModule<QuizState, QuizMove>>(() => import('./adaptive'));

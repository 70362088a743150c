// What `<math-quiz>` loads for `adaptive` and `remember`.
import { adaptiveQuiz } from '../../engine/games/quiz/adaptive';
import type { QuizGame } from '../../engine/games/quiz/moves';
import { loadedMixOf } from '../../ui/memory/typed-memory';

export { createMemory } from '../../ui/memory/typed-memory';

/** Adds adaptive play to the quiz's moves. */
export const adapt = (game: QuizGame): QuizGame => adaptiveQuiz(game, loadedMixOf);

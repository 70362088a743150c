// What `<math-quiz>` loads for `preset`. A file of only re-exports would be merged with the worksheet's code: see `feature.ts`.
import * as check from '../../engine/games/quiz/tables-check';

/** Adds the tables check to the quiz's moves. */
export const quizWithCheck = check.quizWithCheck;

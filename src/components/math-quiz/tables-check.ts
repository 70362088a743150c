// What `<math-quiz>` loads for `preset`.
export { quizWithCheck } from '../../engine/games/quiz/tables-check';

import { enTeaching } from './teaching';
import { enTimed } from './timed';

/** The texts on the screens of `<math-quiz>`. */
export const enQuiz = {
  ...enTimed,
  ...enTeaching,
  quizWelcome: { one: '{count} question', other: '{count} questions' },
  quizRehearsal: 'Tables check rehearsal',
  quizSeconds: 'Seconds for each question: {n}',
  quizWarmUp: 'First, {n} warm-up questions that do not count.',
  question: 'Question',
  warmUp: 'Warm-up',
  warmUpDone: 'Warm-up done. Now it counts!',
  helpEnd: 'You see your marks at the end.',
};

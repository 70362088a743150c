import { isInOrder } from '../../engine/games/quiz/questions';
import type { QuizSession } from '../../engine/games/quiz/record';
import { counted } from './phrases';
import { activityFor } from './practice-activity';
import { describeQuestions, describeQuiz, firstQuizQuestions, quizClashes } from './quiz-summary';
import type { TeacherTexts } from './teacher-texts';
import { FACT_SETTING_TEXTS } from './fact-choices';

/** What the teacher's pages say about `<math-quiz>`. */
export const quizTexts: TeacherTexts<QuizSession> = {
  card: { name: 'Quiz', about: 'Practice or a test, on screen' },
  settings: {
    ...FACT_SETTING_TEXTS,
    operations: { ...FACT_SETTING_TEXTS.operations, hint: 'With none picked, times tables are multiplied.' },
    preset: {
      label: 'Kind of quiz',
      hint: 'The rehearsal follows England’s Multiplication Tables Check for Year 4. It is not the official check.',
      unset: 'Your own',
      options: { 'tables-check': 'Tables check rehearsal' },
      phrase: () => 'tables check rehearsal',
    },
    order: {
      label: 'Order of your list',
      options: { listed: 'As listed', shuffled: 'Shuffled' },
      phrase: () => 'as listed',
    },
    questions: { label: 'Number of questions', short: true, phrase: count => counted(count, 'question') },
    questionSeconds: {
      label: 'Seconds for each',
      short: true,
      phrase: seconds => (seconds === 'off' ? 'untimed' : `${seconds} seconds each`),
    },
    factors: {
      label: 'Multiply the tables by',
      hint: 'A range, such as 11-99. Left empty, tables go up to 12.',
      phrase: ([low, high]) => `times ${low}–${high}`,
    },
    missing: {
      label: 'The number to find',
      options: { result: 'Result: 3 + 7 = ?', operand: 'Missing: 3 + ? = 10', mixed: 'Some of each' },
      phrase: missing => (missing === 'mixed' ? 'some missing numbers' : 'missing numbers'),
    },
    feedback: {
      label: 'Show marks',
      options: { each: 'After each answer', end: 'Only at the end' },
      phrase: feedback => (feedback === 'end' ? 'marks at the end' : 'marks after each answer'),
    },
  },
  mainSettings: ['questions', 'questionSeconds', 'feedback', 'answers', 'teach', 'pictures', 'speak', 'sound'],
  isTest: ({ preset, feedback }) => preset !== null || feedback === 'end',
  isFixed: isInOrder,
  paper: { activityFor, describe: describeQuestions },
  describe: describeQuiz,
  firstQuestions: firstQuizQuestions,
  clashes: quizClashes,
  results: {
    explainMark: ({ questions }) => `The mark is right answers out of ${questions}, as a percentage.`,
    markRule: 'In Math Quiz, the mark is the right answers out of the questions set.',
  },
};

import { range } from '../../engine/core/numbers';
import { isInOrder } from '../../engine/games/quiz/questions';
import type { QuizSession } from '../../engine/games/quiz/record';
import { writeFactList } from '../../engine/questions/fact-list';
import { problemFrom } from '../../engine/questions/facts';
import { counted } from './phrases';
import { activityFor } from './practice-activity';
import { describeQuiz, firstQuizQuestions, quizClashes } from './quiz-summary';
import type { Attributes, TeacherTexts } from './teacher-texts';
import { FACT_SETTING_TEXTS } from './fact-choices';

const DOUBLES_AND_HALVES = range(1, 10).flatMap(n => [problemFrom('add', n, n), problemFrom('divide', 2, n)]);
const SQUARES = range(1, 12).map(n => problemFrom('multiply', n, n));

const bondsTo = (total: number, questions: number): Attributes => ({
  operations: 'add',
  sums: `${total}-${total}`,
  missing: 'operand',
  questions: `${questions}`,
});

/** What the teacher's pages say about `<math-quiz>`. */
export const quizTexts: TeacherTexts<QuizSession> = {
  card: { about: 'A test or a practice, on screen or on paper', picture: '? × 8' },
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
  mainSettings: [
    'preset',
    'tables',
    'operations',
    'sums',
    'facts',
    'order',
    'questions',
    'questionSeconds',
    'missing',
    'feedback',
    'teach',
  ],
  isTest: ({ preset, feedback }) => preset !== null || feedback === 'end',
  isFixed: isInOrder,
  quickStarts: {},
  quickStartsByAge: {
    'Ages 5–7': {
      'Bonds to 10': bondsTo(10, 12),
      'Bonds to 20': bondsTo(20, 20),
      'Doubles and halves': { facts: writeFactList(DOUBLES_AND_HALVES) },
      'Adding within 20': { operations: 'add', sums: '0-20' },
    },
    'Ages 7–9': {
      'One times table': { tables: '5', questions: '12' },
      'Mixed tables with division': { tables: range(2, 12).join(), operations: 'multiply,divide' },
      'Tables check': { preset: 'tables-check' },
    },
    'Ages 9–11': {
      Squares: { facts: writeFactList(SQUARES), questions: `${SQUARES.length}` },
      'Two-digit by one-digit': { tables: range(2, 9).join(), factors: '11-99', questions: '10' },
    },
  },
  paper: { activityFor },
  describe: describeQuiz,
  firstQuestions: firstQuizQuestions,
  clashes: quizClashes,
  results: {
    explainMark: ({ questions }) => `The mark is right answers out of ${questions}, as a percentage.`,
    markRule: 'In Math Quiz, the mark is the right answers out of the questions set.',
  },
};

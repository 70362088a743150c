import { range } from '../../engine/core/numbers';
import { isInOrder } from '../../engine/games/quiz/questions';
import type { QuizSession } from '../../engine/games/quiz/record';
import { writeFactList } from '../../engine/questions/fact-list';
import { isProblem, problemFrom, type Fact, type Sum } from '../../engine/questions/facts';
import { MAX_LISTED, MAX_STORED_LENGTH } from '../../engine/questions/limits';
import { storedText } from '../../engine/questions/notation/read-list';
import { readQuestion } from '../../engine/questions/notation/read-question';
import { questionAbout } from '../../engine/questions/question';
import { counted } from './phrases';
import { describeQuiz, firstQuizQuestions, quizClashes } from './quiz-summary';
import type { Attributes, TeacherTexts } from './teacher-texts';
import { FACT_SETTING_TEXTS } from './fact-choices';

const DOUBLES_AND_HALVES = range(1, 10).flatMap(n => [problemFrom('add', n, n), problemFrom('divide', 2, n)]);
const SQUARES = range(1, 12).map(n => problemFrom('multiply', n, n));

/** The questions of a practice: three for each fact and one for each equation, up to this many. */
const MAX_PRACTICE_QUESTIONS = 24;

const bondsTo = (total: number, questions: number): Attributes => ({
  operations: 'add',
  sums: `${total}-${total}`,
  missing: 'operand',
  questions: `${questions}`,
});

/** A Puzzle Number becomes the two sums that make it from its most equal parts. */
function sumsFor(fact: Fact): Sum[] {
  // A record may come from anywhere, and one line that cannot be read would spoil the whole link.
  if (fact.operator === 'equation') return readQuestion(fact.text).ok ? [fact] : [];
  if (fact.operator !== 'bond') return [fact];
  const [total] = fact.operands;
  const half = Math.floor(total / 2);
  return [half, half - 1].filter(part => part > 0).map(part => problemFrom('add', part, total - part));
}

function activityFor(facts: readonly Fact[]): Attributes {
  const sums = new Map(facts.flatMap(sumsFor).map(sum => [storedText(questionAbout(sum)), sum]));
  const lines = [...sums.keys()].slice(0, MAX_LISTED);
  while (lines.join().length > MAX_STORED_LENGTH) lines.pop();
  // A fact is asked up to three times, so `mixed` varies which number is missing. An equation has only one form.
  const problems = [...sums.values()].slice(0, lines.length).filter(isProblem).length;
  return {
    facts: lines.join(),
    questions: `${Math.max(lines.length, Math.min(MAX_PRACTICE_QUESTIONS, lines.length + 2 * problems))}`,
    ...(problems > 0 && { missing: 'mixed' }),
    teach: 'true',
  };
}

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

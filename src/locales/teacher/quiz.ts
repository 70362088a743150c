import { msg, str } from '@lit/localize';
import { isInOrder } from '../../engine/games/quiz/questions';
import type { QuizSession } from '../../engine/games/quiz/record';
import { plural } from './language';
import { questionCount } from './common';
import { gameTitle, leftToRight } from './phrases';
import { activityFor } from './practice-activity';
import { describeQuiz, describeWorksheet, firstQuizQuestions, quizClashes } from './quiz-summary';
import type { TeacherTexts } from './teacher-texts';
import { FACT_SETTING_TEXTS } from './fact-choices';

/** What the teacher's pages say about `<math-quiz>`. */
export const quizTexts: TeacherTexts<QuizSession> = {
  card: { name: msg('Quiz'), about: msg('Practice or a test, on screen') },
  settings: {
    ...FACT_SETTING_TEXTS,
    operations: { ...FACT_SETTING_TEXTS.operations, hint: msg('With none picked, times tables are multiplied.') },
    preset: {
      label: msg('Kind of quiz'),
      hint: msg(
        'The rehearsal follows England’s Multiplication Tables Check for Year 4. It is not the official check.',
      ),
      unset: msg('Your own', { desc: 'A kind of quiz: one that the teacher sets up.' }),
      options: { 'tables-check': msg('Tables check rehearsal') },
      phrase: () => msg('tables check rehearsal'),
    },
    order: {
      label: msg('Order of your list'),
      options: { listed: msg('As listed'), shuffled: msg('Shuffled') },
      phrase: () => msg('as listed'),
    },
    questions: { label: msg('Number of questions'), short: true, phrase: questionCount },
    questionSeconds: {
      label: msg('Seconds for each', { desc: 'For each question.' }),
      short: true,
      phrase: seconds =>
        seconds === 'off'
          ? msg('untimed')
          : plural(msg('{count, plural, one {# second each} other {# seconds each}}', { desc: 'For each question.' }), {
              count: seconds,
            }),
    },
    factors: {
      label: msg('Multiply the tables by'),
      hint: msg('A range, such as 11-99. Left empty, tables go up to 12.'),
      phrase: ([low, high]) =>
        msg(str`times ${leftToRight(`${low}–${high}`)}`, {
          desc: 'In a list of settings: multiplied by a range, such as 11–99.',
        }),
    },
    missing: {
      label: msg('The number to find'),
      options: {
        result: msg(str`Result: ${leftToRight('3 + 7 = ?')}`, {
          id: 'find-result',
          desc: 'The number to find, with an example.',
        }),
        operand: msg(str`Missing: ${leftToRight('3 + ? = 10')}`, {
          id: 'find-missing',
          desc: 'The number to find, with an example.',
        }),
        mixed: msg('Some of each'),
      },
      phrase: missing => (missing === 'mixed' ? msg('some missing numbers') : msg('missing numbers')),
    },
    feedback: {
      label: msg('Show marks'),
      options: { each: msg('After each answer'), end: msg('Only at the end') },
      phrase: feedback => (feedback === 'end' ? msg('marks at the end') : msg('marks after each answer')),
    },
  },
  mainSettings: ['questions', 'questionSeconds', 'feedback', 'answers', 'teach', 'pictures', 'speak', 'sound'],
  isTest: ({ preset, feedback }) => preset !== null || feedback === 'end',
  isFixed: isInOrder,
  paper: { activityFor, describe: describeWorksheet },
  describe: describeQuiz,
  firstQuestions: firstQuizQuestions,
  clashes: quizClashes,
  results: {
    explainMark: ({ questions }) => msg(str`The mark is right answers out of ${questions}, as a percentage.`),
    markRule: msg(str`In ${gameTitle('math-quiz')}, the mark is the right answers out of the questions set.`),
  },
};

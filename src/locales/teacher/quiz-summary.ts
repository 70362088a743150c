// What the builder says about a quiz as a whole.
import { msg, str } from '@lit/localize';
import { quizGame } from '../../engine/games/quiz/game';
import { isInOrder, quizFacts } from '../../engine/games/quiz/questions';
import { hasCheckWeights } from '../../engine/games/quiz/tables-check';
import type { QuizSettings } from '../../engine/games/quiz/settings';
import { answerText, questionText } from '../../engine/questions/question-text';
import type { Setup } from '../../engine/record/game';
import { topicsNamed } from '../../engine/topics/topics';
import { plural } from './language';
import { makeItQuestions } from './common';
import { listedIn } from './lists';
import { isPlainFact } from '../../engine/questions/question';
import { sentences } from './phrases';
import type { Clash } from './teacher-texts';
import { choiceClashes, describeChoice, operatorsAsked } from './fact-choices';

const MISSING = {
  result: '',
  operand: msg('Each has a missing number to find.', { desc: 'Each question.' }),
  mixed: msg('Some have a missing number.', { desc: 'Some questions.' }),
};

/** Which numbers a quiz asks for. An equation, and a line with a gap of its own, are asked as they are written. */
function describeMissing({ missing, facts }: QuizSettings): string {
  const lines = listedIn(facts);
  if (missing === 'result' || lines.every(isPlainFact)) return MISSING[missing];
  return lines.some(isPlainFact) ? MISSING.mixed : '';
}

/** A sentence about a quiz's questions, from a message with `count` and `what`, and then their order and their form. */
function describeQuestions(message: string, settings: QuizSettings): string {
  const what = describeChoice(settings, [quizFacts(settings, null)]);
  return sentences(
    plural(message, { count: settings.questions, what }),
    isInOrder(settings) && msg('They come in your order.', { desc: 'The questions of the teacher’s own list.' }),
    describeMissing(settings),
  );
}

/** What is on a quiz's worksheet. */
export function describeWorksheet(settings: QuizSettings): string {
  const message = hasCheckWeights(settings)
    ? msg(
        'A worksheet of {count, plural, one {# question} other {# questions}} like those of the tables check, with an answer key.',
      )
    : msg('A worksheet of {count, plural, one {# question} other {# questions}} on {what}, with an answer key.', {
        desc: '{what} is a list of noun phrases or sums that cannot be inflected. Put it after a colon if need be.',
      });
  return describeQuestions(message, settings);
}

/** What pupils do in a quiz. */
export function describeQuiz(settings: QuizSettings): string {
  const { preset, questionSeconds, feedback } = settings;
  const message = hasCheckWeights(settings)
    ? msg('Pupils rehearse the tables check: {count, plural, one {# question} other {# questions}}.', {
        desc: 'England’s Multiplication Tables Check.',
      })
    : msg('Pupils answer {count, plural, one {# question} other {# questions}} on {what}.', {
        desc: '{what} is a list of noun phrases or sums that cannot be inflected. Put it after a colon if need be.',
      });
  return sentences(
    describeQuestions(message, settings),
    preset !== null && msg('A warm-up comes first.'),
    questionSeconds === 'off'
      ? msg('There is no timer.')
      : plural(msg('Each question has {count, plural, one {# second} other {# seconds}}.'), { count: questionSeconds }),
    feedback === 'end' && msg('Marks come only at the end.'),
  );
}

/** The questions that a quiz opens with, after any warm-up. */
export function firstQuizQuestions(setup: Setup<QuizSettings>, most: number): string[] {
  const questions: string[] = [];
  let state = quizGame.start(setup, 0);
  while (questions.length < most && state.phase !== 'over') {
    const { phase, question, warmUp, until } = state;
    if (phase === 'question' && !warmUp) questions.push(questionText(question));
    const wait = { type: until === null ? 'resume' : 'tick' } as const;
    state = quizGame.move(
      state,
      phase === 'question' ? { type: 'answer', given: answerText(question) } : wait,
      state.at ?? until ?? 0,
    );
  }
  return questions;
}

function listClashes(settings: QuizSettings): (Clash | false)[] {
  const { facts, questions, adaptive, missing } = settings;
  const lines = listedIn(facts);
  const { length } = lines;
  const isListed = isInOrder(settings);
  return [
    length > questions &&
      (isListed || !adaptive) && {
        beside: ['facts'],
        text: plural(
          isListed
            ? msg(
                'Your list has {length, plural, one {# question} other {# questions}}, and only {count, plural, one {the first} other {the first #}} will be asked.',
              )
            : msg(
                'Your list has {length, plural, one {# question} other {# questions}}, and only {count, plural, one {# will} other {# will}} be asked.',
              ),
          { length, count: questions },
        ),
        fixes: { [makeItQuestions(length)]: { questions: isListed ? '' : `${length}` } },
      },
    isListed &&
      adaptive && {
        beside: ['adaptive', 'order'],
        text: msg('Hard facts cannot be brought back while your list is asked once, in its own order.'),
        fixes: { [msg('Keep my order')]: { adaptive: '' }, [msg('Shuffle, and bring them back')]: { order: '' } },
      },
    length > 0 &&
      missing !== 'result' &&
      !lines.some(isPlainFact) && {
        beside: ['missing'],
        text: msg(
          'This changes nothing, since it applies only to sums such as 7 × 8. In your list, write a ? for the number to find.',
        ),
        fixes: { [msg('Ask them as written')]: { missing: '' } },
      },
  ];
}

function topicsClash({ topics, facts, questions }: QuizSettings): Clash | false {
  const { length } = topicsNamed((!facts && topics) || []);
  return (
    length > questions && {
      beside: ['questions'],
      text: plural(
        msg(
          'There are {length, plural, one {# topic} other {# topics}} and only {count, plural, one {# question} other {# questions}}, so some topics will be left out.',
        ),
        { length, count: questions },
      ),
      fixes: { [makeItQuestions(length)]: { questions: `${length}` } },
    }
  );
}

/** The rules of a quiz that work against each other. */
export function quizClashes(settings: QuizSettings): (Clash | false)[] {
  const { facts, factors, tables, preset, sums, missing, operations } = settings;
  const set = quizFacts(settings, null);
  const isMultiplied = operatorsAsked([set])[1].length > 0;
  const hasOneTotal = !facts && sums !== null && sums[0] === sums[1] && `${set.operators}` === 'add';
  return [
    ...choiceClashes(settings, [set], isMultiplied && factors !== null && !tables && !preset),
    ...listClashes(settings),
    topicsClash(settings),
    !facts &&
      factors !== null &&
      !isMultiplied && {
        beside: ['factors'],
        text: msg('This changes nothing, since neither Multiply nor Divide is picked under “Kinds of sum”.'),
        fixes: {
          [msg('Multiply as well')]: { operations: `${operations},multiply` },
          [msg('Clear the range')]: { factors: '' },
        },
      },
    hasOneTotal &&
      missing === 'result' && {
        beside: ['missing'],
        text: msg(str`Every answer is ${sums[0]}.`),
        fixes: { [msg('Ask for a missing number')]: { missing: 'operand' } },
      },
  ];
}

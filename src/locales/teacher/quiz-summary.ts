// What the builder says about a quiz as a whole.
import { quizGame } from '../../engine/games/quiz/game';
import { isInOrder, quizFacts } from '../../engine/games/quiz/questions';
import { hasCheckWeights } from '../../engine/games/quiz/tables-check';
import type { QuizSettings } from '../../engine/games/quiz/settings';
import { answerText, questionText } from '../../engine/questions/question-text';
import type { Setup } from '../../engine/record/game';
import { topicsNamed } from '../../engine/topics/topics';
import { listedIn } from './lists';
import { isPlainFact } from '../../engine/questions/question';
import { counted, teacherI18n } from './phrases';
import type { Clash } from './teacher-texts';
import { choiceClashes, describeChoice, operatorsAsked } from './fact-choices';

const MISSING = { result: '', operand: ', finding a missing number', mixed: ', some with a missing number' };

/** Which numbers a quiz asks for. An equation, and a line with a gap of its own, are asked as they are written. */
function missingPhrase({ missing, facts }: QuizSettings): string {
  const lines = listedIn(facts);
  if (missing === 'result' || lines.every(isPlainFact)) return MISSING[missing];
  return lines.some(isPlainFact) ? MISSING.mixed : '';
}

/** The questions of a quiz: "20 questions on the 7 times table". */
export function describeQuestions(settings: QuizSettings): string {
  const count = counted(settings.questions, 'question');
  if (hasCheckWeights(settings)) return `${count} like those of the tables check${missingPhrase(settings)}`;
  const choice = describeChoice(settings, [quizFacts(settings, null)]);
  return `${count} on ${choice}${isInOrder(settings) ? ', in your order' : ''}${missingPhrase(settings)}`;
}

/** What pupils do in a quiz. */
export function describeQuiz(settings: QuizSettings): string {
  const { preset, questions, questionSeconds, feedback } = settings;
  const task = hasCheckWeights(settings)
    ? `rehearse the tables check: ${counted(questions, 'question')}${missingPhrase(settings)}`
    : `answer ${describeQuestions(settings)}`;
  const rules = [
    preset && 'a warm-up',
    questionSeconds === 'off' ? 'no timer' : `${questionSeconds} seconds each`,
    feedback === 'end' && 'marks only at the end',
  ];
  return `${task}, with ${teacherI18n.list(rules.filter(rule => typeof rule === 'string'))}`;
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
        text: `Your list has ${length} ${lines.every(isPlainFact) ? 'facts' : 'questions'}, and only ${isListed ? 'the first ' : ''}${questions} will be asked.`,
        fixes: { [`Make it ${length} questions`]: { questions: isListed ? '' : `${length}` } },
      },
    isListed &&
      adaptive && {
        beside: ['adaptive', 'order'],
        text: 'Hard facts cannot be brought back while your list is asked once, in its own order.',
        fixes: { 'Keep my order': { adaptive: '' }, 'Shuffle, and bring them back': { order: '' } },
      },
    length > 0 &&
      missing !== 'result' &&
      !lines.some(isPlainFact) && {
        beside: ['missing'],
        text: 'This changes nothing, since it applies only to sums such as 7 × 8. In your list, write a ? for the number to find.',
        fixes: { 'Ask them as written': { missing: '' } },
      },
  ];
}

function topicsClash({ topics, facts, questions }: QuizSettings): Clash | false {
  const { length } = topicsNamed((!facts && topics) || []);
  return (
    length > questions && {
      beside: ['questions'],
      text: `There are ${length} topics and only ${counted(questions, 'question')}, so some topics will be left out.`,
      fixes: { [`Make it ${length} questions`]: { questions: `${length}` } },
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
        text: 'This changes nothing, since neither Multiply nor Divide is picked under “Kinds of sum”.',
        fixes: { 'Multiply as well': { operations: `${operations},multiply` }, 'Clear the range': { factors: '' } },
      },
    hasOneTotal &&
      missing === 'result' && {
        beside: ['missing'],
        text: `Every answer is ${sums[0]}.`,
        fixes: { 'Ask for a missing number': { missing: 'operand' } },
      },
  ];
}

// What the builder says about a quiz as a whole.
import { quizGame } from '../../engine/games/quiz/game';
import { hasCheckWeights, quizTopic } from '../../engine/games/quiz/questions';
import type { QuizSettings } from '../../engine/games/quiz/settings';
import { answerText, questionText } from '../../engine/questions/notation/question-text';
import type { Setup } from '../../engine/record/game';
import { ANY_LIST } from '../../engine/settings/any-list';
import { counted, english } from './phrases';
import type { Clash } from './teacher-texts';
import { countListed, describeTopics, operatorsAsked, topicClashes } from './topics';

const MISSING = { result: '', operand: ', finding a missing number', mixed: ', some with a missing number' };

/** What pupils do in a quiz. */
export function describeQuiz(settings: QuizSettings): string {
  const { preset, questions, questionSeconds, missing, feedback } = settings;
  const count = counted(questions, 'question');
  const task = hasCheckWeights(settings)
    ? `rehearse the tables check: ${count}`
    : `answer ${count} on ${describeTopics(settings, [quizTopic(settings, ANY_LIST.questionsIn(settings.facts ?? ''))])}`;
  const rules = [
    preset && 'a warm-up',
    questionSeconds === 'off' ? 'no timer' : `${questionSeconds} seconds each`,
    feedback === 'end' && 'marks only at the end',
  ];
  return `${task}${MISSING[missing]}, with ${english.list(rules.filter(rule => typeof rule === 'string'))}`;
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

function lengthClash({ facts, questions, adaptive }: QuizSettings): Clash | false {
  const listed = facts ? countListed(facts) : 0;
  return (
    listed > questions &&
    !adaptive && {
      beside: ['facts'],
      text: `Your list has ${listed} facts, and only ${questions} will be asked.`,
      fixes: { [`Make it ${listed} questions`]: { questions: `${listed}` } },
    }
  );
}

/** The rules of a quiz that work against each other. */
export function quizClashes(settings: QuizSettings): (Clash | false)[] {
  const { facts, factors, tables, preset, sums, missing, operations } = settings;
  const topic = quizTopic(settings, ANY_LIST.questionsIn(facts ?? ''));
  const isMultiplied = operatorsAsked([topic])[1].length > 0;
  const hasOneTotal = !facts && sums !== null && sums[0] === sums[1] && `${topic.operators}` === 'add';
  return [
    ...topicClashes(settings, [topic], isMultiplied && factors !== null && !tables && !preset),
    lengthClash(settings),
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

// The questions of a topic. Any change to the draws changes the questions that published seeds give.
import { randomAt } from '../core/random';
import { isProblem, partsOf } from '../questions/facts';
import type { Compound } from '../questions/notation/expression';
import { parse } from '../questions/notation/parse';
import { questionFrom } from '../questions/notation/question-tree';
import { solveEquation } from '../questions/notation/solve';
import { flatten, type FlatQuestion } from '../questions/question';
import type { Difficulty } from '../settings/shared';
import { drawNumbers, everyFilling, filled, type QuestionForm } from './form';
import type { TopicEntry } from './topic';

/** How many of a form's questions show what is small for it, and what is large. */
const SAMPLE = 51;

/** The total of the numbers in a question. */
function sizeOf(asked: QuestionForm, numbers: readonly number[]): number {
  return (filled(asked, numbers).match(/[\d.]+/g) as string[]).reduce((sum, number) => sum + Number(number), 0);
}

/** The question that a form asks with some numbers. */
export function questionFor(asked: QuestionForm, numbers: readonly number[]): FlatQuestion {
  const tree = parse(filled(asked, numbers)) as Compound;
  return flatten(questionFrom(tree, solveEquation(tree)));
}

/** Whether a question takes no thought, such as 7 × 1 or 7 ÷ 7. No topic adds or takes away 0, or leaves 0. */
export function isTrivial(question: FlatQuestion): boolean {
  return (
    isProblem(question) &&
    (question.operator === 'multiply' || question.operator === 'divide') &&
    partsOf(question).includes(1)
  );
}

/** Some draws of a form that are the same for every seed. */
function sampleOf(asked: QuestionForm, count: number): number[][] {
  const random = randomAt('sample');
  const sample: number[][] = [];
  while (sample.length < count) {
    const numbers = drawNumbers(random, asked);
    if (numbers) sample.push(numbers);
  }
  return sample;
}

/** One question of each form of some topics. Together they show which kinds of answer the topics have. */
export function samplesOf(topics: readonly TopicEntry[]): FlatQuestion[] {
  return topics.flatMap(({ forms }) => forms.map(asked => questionFor(asked, sampleOf(asked, 1)[0])));
}

/** A topic's forms at a difficulty: about the smaller half of each when easy, and the larger half when hard. */
export function formsAt({ forms }: TopicEntry, difficulty: Difficulty): readonly QuestionForm[] {
  if (difficulty === 'medium') return forms;
  return forms.map(asked => {
    const size = (numbers: number[]): number => sizeOf(asked, numbers) * (difficulty === 'easy' ? 1 : -1);
    const middle = sampleOf(asked, SAMPLE)
      .map(size)
      .sort((a, b) => a - b)[(SAMPLE - 1) / 2];
    return { ...asked, where: (...numbers) => asked.where(...numbers) && size(numbers) <= middle };
  });
}

/** Every question of a topic that has few. */
export function everyQuestion(topic: TopicEntry, difficulty: Difficulty): FlatQuestion[] {
  return formsAt(topic, difficulty).flatMap(asked => everyFilling(asked).map(numbers => questionFor(asked, numbers)));
}

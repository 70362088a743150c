import { answerText, questionText } from '../questions/question-text';
import { typedQuestion, type FlatQuestion } from '../questions/question';

/** The distinct numbers of a solved question, and those of its answer alone. */
interface Numbers {
  readonly all: readonly string[];
  readonly answer: readonly string[];
}

const CACHE = new WeakMap<FlatQuestion, readonly [exact: Numbers, unscaled: Numbers]>();

/** 560, 56 and 0.56 all become 56. */
const unscaled = (number: string): string => number.replace('.', '').replace(/^0+|0+$/g, '');

function numbersIn(flat: FlatQuestion): readonly [exact: Numbers, unscaled: Numbers] {
  if (!CACHE.has(flat)) {
    const question = typedQuestion(flat);
    const [shown, answer] = [questionText(question), answerText(question)].map(
      text => text.match(/[\d.]+/g) as string[],
    );
    const as = (write: (number: string) => string): Numbers => ({
      all: [...new Set([...shown, ...answer].map(write))],
      answer: answer.map(write),
    });
    CACHE.set(flat, [as(String), as(unscaled)]);
  }
  return CACHE.get(flat) as [Numbers, Numbers];
}

const shows = (first: Numbers, next: Numbers, count: number): boolean =>
  next.answer.every(number => first.all.includes(number)) &&
  next.all.filter(number => first.all.includes(number)).length >= count;

/**
 * Whether one question, once solved, gives away another: they have the same answer, or it shows the other's answer and
 * one more of its numbers. So 7 × 8 gives away 56 ÷ 7, and also 70 × 8.
 */
export function givesAway(first: FlatQuestion, next: FlatQuestion): boolean {
  const [[a, unscaledA], [b, unscaledB]] = [first, next].map(numbersIn);
  return (
    a.answer.join() === b.answer.join() || shows(a, b, Math.min(2, b.all.length)) || shows(unscaledA, unscaledB, 3)
  );
}

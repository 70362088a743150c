// The four answers of `answers="choose"`: the right one, two mistakes, and both mistakes at once. Each of the four is
// then two steps from one other and one step from the rest, so the right one is not the centre that the others surround.
import { groupBy } from '../core/group-by';
import { pick, shuffled, type Random } from '../core/random';
import { answerValue, PLAIN_ANSWER } from './answer-value';
import type { Sum } from './facts';
import { mistakesFor } from './mistakes';
import type { Question } from './question';
import { answerText, questionText } from './question-text';
import { slipped, type Mistakes, type Slip } from './slips';

/** Four answers, the right one first. */
interface Offer {
  readonly answers: readonly string[];
  /** How many are smaller than the right one. */
  readonly rank: number;
  readonly weight: number;
}

/** How much more often four answers are offered when none of them looks unlike the rest. */
const ALIKE = 8;

/** What could make one answer stand out. */
const LOOKS: readonly ((answer: string) => unknown)[] = [answer => answer.length, answer => answer.endsWith('0')];

const sizeOf = (answer: string): number => answerValue(answer) + Number(answer.split(' r ')[1] ?? 0) / 1e4;

function hasOddOneOut(answers: readonly string[]): boolean {
  return LOOKS.some(look => `${[...groupBy(answers, look).values()].map(alike => alike.length).sort()}` === '1,3');
}

function offerOf({ right, write }: Mistakes, a: Slip, b: Slip): Offer | [] {
  const answers = [slipped(right), slipped(right, a), slipped(right, b), slipped(right, a, b)]
    .map(write)
    .filter((answer): answer is string => !!answer && PLAIN_ANSWER.test(answer));
  const sizes = answers.map(sizeOf);
  if (new Set(sizes).size < 4) return [];
  const rank = sizes.filter(size => size < sizes[0]).length;
  return { answers, rank, weight: a.weight * b.weight * (hasOddOneOut(answers) ? 1 : ALIKE) };
}

/** Four different answers to a question, in the plain form and in random order. Exactly one is right. */
export function choicesFor(question: Question<Sum>, random: Random): string[] {
  const mistakes = mistakesFor(questionText(question), answerText(question));
  const { slips } = mistakes;
  const offers = slips.flatMap((a, i) => slips.slice(0, i).flatMap(b => offerOf(mistakes, a, b)));
  // The rank is drawn first. Most errors go one way, and would make the right answer the largest or the smallest.
  const ranked = pick(random, [...groupBy(offers, ({ rank }) => rank).values()]);
  const total = ranked.reduce((sum, { weight }) => sum + weight, 0);
  let left = random(1, total);
  const { answers } = ranked.find(({ weight }) => (left -= weight) <= 0) as Offer;
  return shuffled(random, answers);
}

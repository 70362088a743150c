import { factStrategy } from '../../questions/fact-strategy';
import { solve, type Equation, type Sum } from '../../questions/facts';
import { questionIn } from '../../questions/notation/read-question';
import { equationStrategy } from '../../questions/notation/steps';
import { questionAbout, type Question } from '../../questions/question';
import type { Strategy } from '../../questions/strategy';
import type { LessonName } from '../topic';
import { topicOf } from '../topics';
import { addingThree, balancing, largeNumbers } from './adding';
import { counting, negatives, placeValue, rounding } from './counting';
import { addingDecimals, decimalBonds, movingDigits, timesDecimals } from './decimals';
import { doubling, halving } from './doubling';
import { addingFractions, equivalents, fractionOf, percentageOf, scalingFractions } from './fractions';
import type { Lesson } from './lesson';
import { order, powers, remainders } from './multiplying';

const LESSONS: Readonly<Record<Exclude<LessonName, 'fact'>, Lesson>> = {
  counting,
  doubling,
  halving,
  addingThree,
  placeValue,
  balancing,
  largeNumbers,
  negatives,
  remainders,
  powers,
  order,
  rounding,
  decimalBonds,
  addingDecimals,
  movingDigits,
  timesDecimals,
  fractionOf,
  addingFractions,
  scalingFractions,
  percentageOf,
  equivalents,
};

function taughtBy(lesson: Lesson, equation: Equation): Strategy {
  const { text } = equation;
  const numbers = (text.match(/[\d.]+/g) as string[]).map(Number);
  // A record's answer is not checked when it is opened, and a picture could not hold just any number.
  const board = lesson({ text, numbers, answer: solve(questionIn(text).fact) });
  const steps = [...new Set(board.steps)].filter(step => step !== text).map(questionIn);
  return { ...board, numbers: board.numbers ?? [], steps: [...steps, questionAbout(equation)] };
}

/** The strategy that teaches a question: a fact's own, its topic's lesson, or else the sums that it is made of. */
export function strategyFor({ fact, asked }: Question<Sum>): Strategy {
  if (fact.operator !== 'equation') return factStrategy({ fact, asked });
  const name = topicOf(questionAbout(fact))?.lesson ?? 'fact';
  return name === 'fact' ? equationStrategy(fact) : taughtBy(LESSONS[name], fact);
}

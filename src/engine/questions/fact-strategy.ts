import { addingStrategy, countingUp, subtractingStrategy } from './adding-strategies';
import { commutes, partsOf, solve, type Problem } from './facts';
import { answerTo, type Question } from './question';
import { step, type Strategy } from './strategy';
import { dividingStrategy, goingInto, multiplyingStrategy } from './times-strategies';

/** A missing part of a whole up to this size is found by counting up. */
const LARGEST_COUNTED_UP = 20;

/** Any fact is two parts and their whole, and one of the three is missing. */
function missingNumberStrategy(question: Question<Problem>): Strategy {
  const { fact, asked } = question;
  const isSum = fact.operator === 'add' || fact.operator === 'subtract';
  const operator = isSum ? 'add' : 'multiply';
  const [x, y] = partsOf(fact);
  const whole = solve({ operator, operands: [x, y] });
  // In a subtraction or a division, the first operand is the whole.
  const place = Number(asked === 'second') + Number(commutes(fact.operator));
  const picture = { kind: 'bond', operator, numbers: [whole, x, y], asked: place } as const;
  const known = place === 1 ? y : x;
  if (place === 0)
    return { name: isSum ? 'JoinParts' : 'TimesFact', numbers: [], steps: [step(operator, x, y)], picture };
  if (!isSum) return { ...goingInto(known, answerTo(question)), picture };
  if (whole <= LARGEST_COUNTED_UP && known > 0 && known < whole) return { ...countingUp(known, whole), picture };
  return { name: 'TakePart', numbers: [], steps: [step('subtract', whole, known)], picture };
}

/** The strategy that teaches a two-number fact. */
export function factStrategy(question: Question<Problem>): Strategy {
  const { operator, operands } = question.fact;
  if (question.asked !== 'result') return missingNumberStrategy(question);
  if (operator === 'divide') return dividingStrategy(...partsOf(question.fact));
  return { add: addingStrategy, subtract: subtractingStrategy, multiply: multiplyingStrategy }[operator](...operands);
}

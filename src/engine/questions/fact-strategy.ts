import { addingStrategy, countingUp, fillingUp, subtractingStrategy } from './adding-strategies';
import { commutes, factId, partsOf, solve, type Problem } from './facts';
import { MAX_COUNTERS } from './limits';
import type { BondPicture } from './picture';
import { answerTo, type Question } from './question';
import { step, type Strategy, type Working } from './strategy';
import { dividingStrategy, goingInto, multiplyingStrategy } from './times-strategies';

/** Any fact is two parts and their whole, and one of the three is missing. */
function bondOf({ fact, asked }: Question<Problem>): BondPicture {
  const operator = fact.operator === 'add' || fact.operator === 'subtract' ? 'add' : 'multiply';
  const operands = partsOf(fact);
  // In a subtraction or a division, the first operand is the whole.
  const place = Number(asked === 'second') + Number(commutes(fact.operator));
  return { kind: 'bond', operator, numbers: [solve({ operator, operands }), ...operands], asked: place };
}

function missingInSum(question: Question<Problem>, picture: BondPicture): Working {
  const [whole, x, y] = picture.numbers;
  if (picture.asked === 0) return { name: 'JoinParts', numbers: [], steps: [step('add', y, x)], picture };
  const known = whole - answerTo(question);
  if (x === 0 || y === 0) return { name: 'Same', numbers: [whole], steps: [], picture };
  const up = question.fact.operator === 'add' && (whole <= MAX_COUNTERS ? fillingUp : countingUp)(known, whole);
  return up || { name: 'TakePart', numbers: [], steps: [step('subtract', whole, known)], picture };
}

function missingInProduct(question: Question<Problem>, bond: BondPicture): Working {
  const [, x, y] = bond.numbers;
  const isDivision = question.fact.operator === 'divide';
  const [known, count] = [bond.asked === 1 ? y : x, answerTo(question)];
  const byOne: Working = { name: isDivision ? 'DivideOne' : 'TimesOne', numbers: [], steps: [], picture: bond };
  if (bond.asked === 0)
    return x === 1 ? byOne : { name: 'TimesFact', numbers: [], steps: [step('multiply', y, x)], picture: bond };
  if (known === 0) return { name: 'Zero', numbers: [], steps: [], picture: bond };
  const { picture } = dividingStrategy(known, count);
  if (x === 1 || (y === 1 && !isDivision)) return { ...byOne, picture };
  return y === 1
    ? { name: 'TimesFact', numbers: [], steps: [step('multiply', 1, x)], picture }
    : goingInto(known, count);
}

function workingOf(question: Question<Problem>): Working {
  const { operator, operands } = question.fact;
  if (question.asked !== 'result') {
    const bond = bondOf(question);
    return (bond.operator === 'add' ? missingInSum : missingInProduct)(question, bond);
  }
  if (operator === 'divide') return dividingStrategy(...partsOf(question.fact));
  return { add: addingStrategy, subtract: subtractingStrategy, multiply: multiplyingStrategy }[operator](...operands);
}

/** The strategy that teaches a two-number fact. It ends on the question itself. */
export function factStrategy(question: Question<Problem>): Strategy {
  const working = workingOf(question);
  const before = working.steps.filter(({ fact }) => factId(fact) !== factId(question.fact));
  return { ...working, steps: [...before, question] };
}

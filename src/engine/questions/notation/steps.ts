// How an equation is taught: as the small sums that it is made of, in order.
import { add, divide, exact, floor, multiply, type Exact } from '../../core/exact';
import { hasRemainder } from '../answer-value';
import type { Equation, Sum } from '../facts';
import { questionAbout, type Question } from '../question';
import type { Strategy } from '../strategy';
import { isWorded } from '../worded';
import { evaluate, written } from './evaluate';
import { compound, everyPart, fold, GAP, is, isNumber, plainForm, type Compound, type Expression } from './expression';
import { parse } from './parse';
import { questionFrom } from './question-tree';
import { questionText } from '../question-text';
import { readQuestion } from './read-question';
import { aroundGap, sumForGap, usesFractions } from './solve';

/** What is worked out after the brackets, and before all that is left. */
const STAGES: readonly (readonly Compound['form'][])[] = [
  [],
  ['square', 'cube'],
  ['of', 'half', 'double', 'multiply', 'divide'],
];

/** Works expressions out, and writes down each step. */
class Working {
  readonly steps: Question<Sum>[] = [];

  constructor(private readonly asFractions: boolean) {}

  /** Works an expression out in the order of operations. Gives the number that it comes to. */
  simplify(expression: Expression): Expression {
    const isReady = (part: Expression): boolean => isNumber(part) || is(part, 'percent');
    const stages = STAGES.reduce(
      (tree, forms) =>
        fold<Expression>(tree, String, (parts, { form }) => {
          const sum = compound(form, ...parts);
          return form === 'brackets'
            ? this.simplify(parts[0])
            : forms.includes(form) && parts.every(isReady)
              ? this.work(sum)
              : sum;
        }),
      expression,
    );
    return fold<Expression>(stages, String, (parts, { form }) => this.work(compound(form, ...parts)));
  }

  /** Writes down a sum of plain numbers. Gives its answer. */
  step(form: Compound['form'], ...parts: Expression[]): Expression {
    // A school book writes 5 − (−3).
    const sum = compound(
      form,
      ...parts.map((part, i) => (i > 0 && is(part, 'negative') ? compound('brackets', part) : part)),
    );
    return this.note(sum, written(evaluate(sum), this.asFractions));
  }

  private note(sum: Expression, answer: Expression): Expression {
    this.steps.push(questionFrom(compound('equals', sum, GAP), answer));
    return answer;
  }

  private work(sum: Compound): Expression {
    const [a, b] = sum.parts;
    switch (sum.form) {
      case 'negative':
        return written(evaluate(sum), this.asFractions);
      case 'fraction':
      case 'mixed':
      case 'percent':
        return sum;
      case 'count':
        return a;
      case 'half':
        return this.step('divide', a, '2');
      case 'double':
        return this.step('add', a, a);
      case 'square':
        return this.step('multiply', a, a);
      case 'cube':
        return this.step('multiply', this.step('multiply', a, a), a);
      case 'of':
        return this.shareOf(a, b);
      case 'round':
        return this.round(a, b);
      case 'add':
      case 'subtract':
        return this.step(sum.form, ...this.withOneDenominator(a, b));
      default:
        return this.step(sum.form, a, b);
    }
  }

  /** Divides by the bottom, and multiplies by the top. */
  private shareOf(share: Expression, whole: Expression): Expression {
    const fraction = is(share, 'fraction') ? share : written(evaluate(share), true);
    if (fraction !== share) this.note(share, fraction);
    if (!is(fraction, 'fraction')) return this.step('multiply', whole, fraction);
    const [top, bottom] = fraction.parts;
    const part = this.step('divide', whole, bottom);
    return top === '1' ? part : this.step('multiply', part, top);
  }

  /** Finds how far the number is from the round numbers on each side of it. */
  private round(number: Expression, unit: Expression): Expression {
    const below = multiply(floor(divide(evaluate(number), evaluate(unit))), evaluate(unit));
    this.step('subtract', number, written(below, false));
    this.step('subtract', written(add(below, evaluate(unit)), false), number);
    return this.step('round', number, unit);
  }

  private withOneDenominator(...terms: Expression[]): Expression[] {
    if (!this.asFractions || !terms.every(term => isNumber(term) && evaluate(term).top > 0n)) return terms;
    const [x, y] = terms.map(term => (is(term, 'fraction') ? evaluate(term.parts[1]).top : evaluate(term).bottom));
    const common = x * exact(x, y).bottom;
    return terms.map(term => {
      const renamed = compound('fraction', `${multiply(evaluate(term), exact(common)).top}`, `${common}`);
      return common === 1n || plainForm(renamed) === plainForm(term) ? term : this.note(term, renamed);
    });
  }
}

/** For 3/4 = ?/12, the sum (12 ÷ 4) × 3. Null where no whole number scales one fraction to the other. */
function scaling(tree: Compound): Expression | null {
  const asked = aroundGap(tree);
  const known = tree.parts.find(side => side !== asked) as Expression;
  if (!tree.parts.includes(asked) || !is(asked, 'fraction') || !is(known, 'fraction')) return null;
  const place = asked.parts.indexOf(GAP);
  const [from, to] = [known, asked].map(({ parts }) => parts[1 - place]);
  const isWhole = (a: Exact, b: Exact): boolean => b.top > 0n && a.top % b.top === 0n;
  if (isWhole(evaluate(to), evaluate(from)))
    return compound('multiply', known.parts[place], compound('divide', to, from));
  return isWhole(evaluate(from), evaluate(to))
    ? compound('divide', known.parts[place], compound('divide', from, to))
    : null;
}

function sumToWork(tree: Compound, answer: string): Expression {
  if (!hasRemainder(answer)) return scaling(tree) ?? sumForGap(tree);
  const [whole, divisor] = (tree.parts[0] as Compound).parts;
  return compound('subtract', whole, compound('multiply', divisor, answer.split(' ')[0]));
}

function strategyName(tree: Compound, answer: string): Strategy['name'] {
  if (hasRemainder(answer)) return 'Remainder';
  if (!tree.parts.includes(GAP)) return scaling(tree) ? 'Scale' : 'Undo';
  const has = (...forms: Compound['form'][]): boolean => everyPart(tree).some(part => is(part, ...forms));
  if (has('round')) return 'Nearest';
  return has('brackets') || (has('add', 'subtract') && has('multiply', 'divide', 'square', 'cube')) ? 'Order' : 'Steps';
}

/** The strategy that teaches an equation. It ends on the equation itself. */
export function equationStrategy(equation: Equation): Strategy {
  const itself = questionAbout(equation);
  // A record is not solved again when it is opened, so its text may be one that this release cannot read.
  if (isWorded(equation) || !readQuestion(equation.text).ok)
    return { name: 'Steps', numbers: [], steps: [itself], picture: null };
  const tree = parse(equation.text) as Compound;
  const working = new Working(usesFractions(tree));
  working.simplify(sumToWork(tree, equation.answer));
  const before = working.steps.filter(step => questionText(step) !== equation.text);
  const name = strategyName(tree, equation.answer);
  return { name, numbers: [], steps: [...before, itself], picture: null };
}

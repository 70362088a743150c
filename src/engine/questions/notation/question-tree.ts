// Between a question and its tree. A two-number fact is stored as its numbers, and any other question as its text.
import { equation, OPERATORS, solve, type Operator, type Sum } from '../facts';
import { ASKED, questionAbout, type Question } from '../question';
import { compound, GAP, is, plainForm, type Compound, type Expression } from './expression';
import { parse } from './parse';

/** The question that an equation asks, given its answer. */
export function questionFrom(tree: Compound, answer: Expression): Question<Sum> {
  const [left, right] = tree.parts;
  const numbers = is(left, ...OPERATORS) ? [right, ...left.parts] : [];
  const [result, ...operands] = numbers.map(part => plainForm(part === GAP ? answer : part));
  if (!/^\d+$/.test(result) || !operands.every(operand => /^\d{1,5}$/.test(operand)))
    return questionAbout(equation(plainForm(tree), plainForm(answer)));
  const operator = (left as Compound).form as Operator;
  return questionAbout({ operator, operands: [Number(operands[0]), Number(operands[1])] }, ASKED[numbers.indexOf(GAP)]);
}

/** The tree of a question. */
export function treeOf({ fact, asked }: Question<Sum>): Compound {
  if (fact.operator === 'equation') return parse(fact.text) as Compound;
  const [result, a, b] = [solve(fact), ...fact.operands].map((number, i) => (ASKED[i] === asked ? GAP : `${number}`));
  return compound('equals', compound(fact.operator, a, b), result);
}

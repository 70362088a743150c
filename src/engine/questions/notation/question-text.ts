// Between a question and its tree. A two-number fact is stored as its numbers, and any other question as its text.
import { writeFactList } from '../fact-list';
import { equation, OPERATORS, solve, type Operator, type Sum } from '../facts';
import { answerTo, ASKED, questionAbout, type Question } from '../question';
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

/** A question in the plain form, which is the same in every language: `7 × 8 = ?` or `3/4 = ?/12`. */
export function questionText(question: Question<Sum>): string {
  return question.fact.operator === 'equation' ? question.fact.text : plainForm(treeOf(question));
}

/** A question's answer in the plain form: `56`, `−5`, `0.7`, `3/5` or `7 r 1`. */
export function answerText(question: Question): string {
  return question.fact.operator === 'equation' ? question.fact.answer : `${answerTo(question)}`;
}

/** A question as a stored list holds it: in ASCII, and as short as reads back the same. */
export function storedText(question: Question<Sum>): string {
  const { fact, asked } = question;
  if (fact.operator !== 'equation' && asked === 'result') return writeFactList([fact]);
  const short: Record<string, string> = { '−': '-', '×': 'x', '÷': ':', '²': '^2', '³': '^3', 'to the ': '' };
  return questionText(question)
    .replace(/ = \?$/, '')
    .replace(/ ([+−×÷=]) /g, '$1')
    .replace(/[−×÷²³]|to the /g, sign => short[sign]);
}

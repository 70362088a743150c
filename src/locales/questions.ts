// Questions in which any of the three numbers may be missing.
import { solve, type Problem } from '../engine/questions/facts';
import type { Question } from '../engine/questions/question';
import type { EssentialKey } from './english/essentials';
import { SPOKEN, type Maths } from './maths';
import type { Translator } from './translator';

/** A question's whole fact in signs, cut around its answer: "3 + ", "7" and " = 10". */
export function piecesOf(
  { number }: Pick<Translator<never>, 'number'>,
  { signs }: Maths,
  { fact, asked }: Question<Problem>,
): [before: string, answer: string, after: string] {
  const [a, b] = fact.operands.map(number);
  const pieces = [a, ` ${signs[fact.operator]} `, b, ' = ', number(solve(fact))];
  const place = { first: 0, second: 2, result: 4 }[asked];
  return [pieces.slice(0, place).join(''), pieces[place], pieces.slice(place + 1).join('')];
}

/** "3 plus what equals 10", or "7 times 8". */
export function sayQuestion({ text }: Translator<EssentialKey>, { fact, asked }: Question<Problem>): string {
  const [a, b] = fact.operands;
  const unknown = text('sayUnknown');
  const problem = text(SPOKEN[fact.operator], {
    a: asked === 'first' ? unknown : a,
    b: asked === 'second' ? unknown : b,
  });
  return asked === 'result' ? problem : text('sayEquals', { problem, answer: solve(fact) });
}

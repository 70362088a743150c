import { isWithin } from '../../core/numbers';
import { bondFact, solve, type Operator, type Problem } from '../facts';
import { equationTextIn } from '../interaction-id';
import { questionAbout, type Asked, type Question } from '../question';
import { wordedWithId } from '../worded-id';
import { readQuestion } from './read-question';

/** The reverse of `interactionId`. Null for any other text. */
export function questionFromId(id: string): Question | null {
  const worded = wordedWithId(id);
  if (worded) return questionAbout(worded);
  const text = equationTextIn(id);
  const read = text !== null && readQuestion(text);
  if (read) return read.ok ? read.value : null;
  const [, operator, a, b, asked] = /^([a-z]+)_(\d{1,6})(?:_(\d{1,6})(?:_(first|second))?)?$/.exec(id) ?? [];
  if (b === undefined) return operator === 'bond' ? questionAbout(bondFact(Number(a))) : null;
  const problem: Problem = { operator: operator as Operator, operands: [Number(a), Number(b)] };
  return isWithin(solve(problem), 0, Infinity) ? questionAbout(problem, asked as Asked | undefined) : null;
}

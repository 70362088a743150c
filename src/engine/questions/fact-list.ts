// A teacher's own list, where it has only two-number facts and nothing around them. `notation/` reads any list.
import { isWithin } from '../core/numbers';
import { OPERATORS, solve, type Problem } from './facts';
import { MAX_LISTED } from './limits';

/** The ASCII sign of each operation, in the order of `OPERATORS`. */
const SIGNS = '+-x/';

const FACT = /^(\d{1,5}) ?(?:(\+)|([-−])|([xX×*])|[/÷:]) ?(\d{1,5})$/;

function problemIn(entry: string): Problem | null {
  const [, a, add, subtract, multiply, b] = FACT.exec(entry.trim()) ?? [];
  const operator = OPERATORS[[add, subtract, multiply, b].findIndex(Boolean)];
  const problem: Problem = { operator, operands: [Number(a), Number(b)] };
  return isWithin(solve(problem), 0, Infinity) ? problem : null;
}

/** The problems of a list such as `7x8, 56/8, 9 + 6`, or null when it holds anything else. */
export function problemsIn(list: string): Problem[] | null {
  const problems = list
    .replace(/(\d)\s+(?=\d)/g, '$1,')
    .match(/[^,;\s][^,;\n]*/g)
    ?.map(problemIn);
  return problems?.every(problem => problem !== null) ? problems : null;
}

/** A list as a record stores it: `7x8,56/8,9+6`. */
export function writeFactList(problems: readonly Problem[]): string {
  return problems.map(({ operator, operands }) => operands.join(SIGNS[OPERATORS.indexOf(operator)])).join();
}

/** A list's stored form, or undefined when it has no entries or too many. */
export function withinLimit(list: string): string | undefined {
  return list && list.split(',').length <= MAX_LISTED ? list : undefined;
}

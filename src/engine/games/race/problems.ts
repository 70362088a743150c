import { pick, randomAt, type Random } from '../../core/random';
import { factId, problemFrom, TABLE_SPAN, type Operator, type Problem } from '../../questions/facts';
import { ZERO_GAP } from '../../questions/pool';
import type { RaceSession } from './record';
import { levelOf, operatorsOf, type Level } from './rules';
import type { RaceSettings } from './settings';

/** A problem, with what the next one in its round needs to know. */
export interface Drawn {
  readonly problem: Problem;
  /** How many of the next problems must have no zero operand. */
  readonly zeroWait: number;
}

function drawTerms(random: Random, operator: Operator, { sums }: RaceSettings, { terms }: Level): [number, number] {
  if (operator === 'subtract' && !sums) return [random(...terms), random(...terms)];
  const total = random(...(sums ?? terms));
  const part = random(0, total);
  return [part, total - part];
}

function drawFactors(random: Random, operator: Operator, { tables }: RaceSettings, level: Level): [number, number] {
  if (tables) {
    const [table, other] = [pick(random, tables), random(...TABLE_SPAN)];
    return operator === 'multiply' && random(0, 1) ? [other, table] : [table, other];
  }
  for (;;) {
    const [x, y] = [random(...level.factors), random(...level.factors)];
    if (operator === 'multiply' ? x * y <= level.topProduct : x !== 0) return [x, y];
  }
}

/** Any one problem of an operation that the settings allow in a round. */
export function anyProblem(random: Random, operator: Operator, settings: RaceSettings, round: number): Problem {
  const draw = operator === 'add' || operator === 'subtract' ? drawTerms : drawFactors;
  return problemFrom(operator, ...draw(random, operator, settings, levelOf(settings, round)));
}

/** Whether a problem may come next: it is no repeat, and at most one in ten has a zero operand. */
export function mayFollow(problem: Problem, previous: Drawn | null): boolean {
  if (!previous) return true;
  return factId(problem) !== factId(previous.problem) && !(previous.zeroWait > 0 && problem.operands.includes(0));
}

/** Pairs a problem with the wait for the next zero operand, given the problem before it. */
export function following(problem: Problem, previous: Drawn | null): Drawn {
  return { problem, zeroWait: problem.operands.includes(0) ? ZERO_GAP : Math.max(0, (previous?.zeroWait ?? 0) - 1) };
}

/** Any one problem that the round allows and that may follow `previous`. */
export function problemAfter(random: Random, settings: RaceSettings, round: number, previous: Drawn | null): Problem {
  const operator = pick(random, operatorsOf(settings, round));
  for (;;) {
    const problem = anyProblem(random, operator, settings, round);
    if (mayFollow(problem, previous)) return problem;
  }
}

/** The problem at a place in the race. It depends on the problems before it, never on the answers. */
export function drawProblem(
  { seed, settings }: RaceSession,
  round: number,
  index: number,
  previous: Drawn | null,
): Drawn {
  return following(problemAfter(randomAt(seed, 'mathmatic-race', round, index), settings, round, previous), previous);
}

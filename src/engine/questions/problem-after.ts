// Any change to the draws changes the questions that published seeds give.
import { pick, type Random } from '../core/random';
import { anyProblem, type FactSet } from './fact-set';
import { isEarlyZero, lineId, MAX_DRAWS, type Drawn } from './order';
import type { FlatQuestion } from './question';

/** Any one problem of a set. Where the set allows, it is not `previous` again, and at most one in ten has a zero operand. */
export function problemAfter(random: Random, set: FactSet, previous: Drawn | null): FlatQuestion {
  const operator = pick(random, set.operators);
  for (let draws = 0; ; draws++) {
    const problem = anyProblem(random, operator, set);
    const isRepeat = previous && lineId(problem) === lineId(previous.problem);
    if (draws > MAX_DRAWS || !(isRepeat || isEarlyZero(set, problem, previous))) return problem;
  }
}

// The order in which a set's problems come. Any change to the draws changes the questions that published seeds give.
import { pick, type Random } from '../core/random';
import { commutes, isProblem, type Sum } from './facts';
import { ZERO_GAP } from './pool';
import { questionId, typedQuestion, type FlatQuestion } from './question';
import { anyProblem, everyProblem, factIdOf, type FactSet } from './fact-set';

/** A problem, with what the next one needs to know. */
export interface Drawn {
  readonly problem: FlatQuestion;
  /** How many of the next problems should have no zero operand. */
  readonly zeroWait: number;
}

/** How many draws may look for a problem that suits. A set of one fact, or of nothing but zeros, has none. */
export const MAX_DRAWS = 100;

/** Names a question, the way round that it is asked. */
export const lineId = (problem: FlatQuestion): string => questionId(typedQuestion(problem));

/** Names what must not repeat. In a teacher's list, 7 × 8 and 8 × 7 are two questions. */
const idIn = ({ listed }: FactSet, problem: FlatQuestion): string => (listed ? lineId(problem) : factIdOf(problem));

/** Pairs a problem with the wait for the next zero operand, given the problem before it. */
export function following(problem: FlatQuestion, previous: Drawn | null): Drawn {
  return { problem, zeroWait: problem.operands.includes(0) ? ZERO_GAP : Math.max(0, (previous?.zeroWait ?? 0) - 1) };
}

/** Whether a problem has a zero operand too soon after another. Those in a teacher's list are wanted. */
export function isEarlyZero({ listed }: FactSet, { operands }: Sum, previous: Drawn | null): boolean {
  return !listed && !!previous?.zeroWait && operands.includes(0);
}

/** A problem either way round, where that makes no difference to its answer. */
export function eitherWay(random: Random, problem: FlatQuestion): FlatQuestion {
  if (!isProblem(problem) || !commutes(problem.operator) || !random(0, 1)) return problem;
  return { operator: problem.operator, operands: [problem.operands[1], problem.operands[0]] };
}

function unaskedProblem(random: Random, set: FactSet, asked: Set<string>, previous: Drawn | null): FlatQuestion {
  const isNew = (problem: FlatQuestion): boolean => !asked.has(idIn(set, problem));
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    const problem = anyProblem(random, pick(random, set.operators), set);
    if (isNew(problem) && !isEarlyZero(set, problem, previous)) return problem;
  }
  // So many draws fail only when few facts are left, and then the set is small enough to list.
  const all = everyProblem(set);
  let left = all.filter(isNew);
  if (left.length === 0) {
    asked.clear();
    left = all.filter(problem => idIn(set, problem) !== idIn(set, (previous as Drawn).problem));
  }
  const problem = pick(random, left.length > 0 ? left : all);
  return set.listed ? problem : eitherWay(random, problem);
}

/**
 * The first `count` problems of a set. No fact or line of a list comes twice until all have come,
 * and never twice running unless it is the only one. A higher count begins with the same problems.
 */
export function withoutRepeats(random: Random, set: FactSet, count: number): FlatQuestion[] {
  const asked = new Set<string>();
  let drawn: Drawn | null = null;
  return Array.from({ length: count }, () => {
    drawn = following(unaskedProblem(random, set, asked, drawn), drawn);
    asked.add(idIn(set, drawn.problem));
    return drawn.problem;
  });
}

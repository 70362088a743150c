// Which problems a game may ask. Any change to the draws changes the questions that published seeds give.
import { isWithin, range, type Span } from '../core/numbers';
import { pick, type Random } from '../core/random';
import {
  commutes,
  factId,
  isProblem,
  partsOf,
  problemFrom,
  standardFact,
  TABLE_SPAN,
  type Fact,
  type Operator,
} from './facts';
import type { FlatQuestion } from './question';

/** The numbers to draw from where the teacher has chosen none. */
export interface Level {
  /** A sum; a difference and its subtrahend. */
  readonly terms: Span;
  /** Factors; a divisor and its quotient. */
  readonly factors: Span;
  /** The highest product that is asked. */
  readonly topProduct: number;
}

/** The four levels, easiest first. */
export const LEVELS: readonly Level[] = [
  { terms: [0, 10], factors: [0, 6], topProduct: 10 },
  { terms: [2, 15], factors: [2, 9], topProduct: Infinity },
  { terms: [5, 15], factors: [4, 11], topProduct: Infinity },
  { terms: [7, 30], factors: [6, 15], topProduct: Infinity },
];

/** The settings with which a teacher chooses facts. */
export interface FactChoice {
  readonly operations: readonly Operator[] | null;
  readonly tables: readonly number[] | null;
  readonly sums: Span | null;
  readonly topics: readonly string[] | null;
  readonly facts: string | null;
}

/** The questions of a teacher's own list, or null when there is none. */
export type Listed = readonly FlatQuestion[] | null;

/** The problems that may be asked. */
export interface FactSet extends Level, Pick<FactChoice, 'tables' | 'sums'> {
  readonly operators: readonly Operator[];
  /** The numbers that each of `tables` is multiplied by. */
  readonly multipliers: Span;
  /** The teacher's own list. It takes the place of all the other fields. */
  readonly listed: Listed;
}

/** Addition and subtraction. */
export const PLUS_MINUS: readonly Operator[] = ['add', 'subtract'];

type Parts = [number, number];

function operatorsFor({ operations, tables, sums }: FactChoice, usual: readonly Operator[]): readonly Operator[] {
  if (operations) return operations;
  if (tables) return sums ? [...PLUS_MINUS, 'multiply'] : ['multiply'];
  return sums ? PLUS_MINUS : usual;
}

/** The set that some settings choose. `level` and `usual` decide the numbers and operations that they leave open. */
export function factSetOf(choice: FactChoice, level: Level, usual: readonly Operator[], listed: Listed): FactSet {
  const { tables, sums } = choice;
  return { ...level, operators: operatorsFor(choice, usual), tables, sums, multipliers: TABLE_SPAN, listed };
}

function drawTerms(random: Random, operator: Operator, { sums, terms }: FactSet): Parts {
  if (operator === 'subtract' && !sums) return [random(...terms), random(...terms)];
  const total = random(...(sums ?? terms));
  const part = random(0, total);
  return [part, total - part];
}

function drawFactors(random: Random, operator: Operator, { tables, multipliers, factors, topProduct }: FactSet): Parts {
  if (tables) {
    const [table, other] = [pick(random, tables), random(...multipliers)];
    return operator === 'multiply' && random(0, 1) ? [other, table] : [table, other];
  }
  for (;;) {
    const [x, y] = [random(...factors), random(...factors)];
    if (operator === 'multiply' ? x * y <= topProduct : x !== 0) return [x, y];
  }
}

/** Any one problem of a set. It has the given operation, unless the set is a list. */
export function anyProblem(random: Random, operator: Operator, set: FactSet): FlatQuestion {
  if (set.listed) return pick(random, set.listed);
  const draw = PLUS_MINUS.includes(operator) ? drawTerms : drawFactors;
  return problemFrom(operator, ...draw(random, operator, set));
}

/** The name of a fact, which is the same either way round. */
export function factIdOf(fact: Fact): string {
  return factId(standardFact(fact));
}

/** A test of whether a problem belongs to a set. */
export function isIn({
  operators,
  sums,
  terms,
  tables,
  multipliers,
  factors,
  topProduct,
  listed,
}: FactSet): (problem: Fact) => boolean {
  const ids = listed?.map(factIdOf);
  if (ids) return problem => ids.includes(factIdOf(problem));
  return problem => {
    if (!isProblem(problem) || !operators.includes(problem.operator)) return false;
    const { operator } = problem;
    const [x, y] = partsOf(problem);
    if (operator === 'subtract' && !sums) return isWithin(x, ...terms) && isWithin(y, ...terms);
    if (PLUS_MINUS.includes(operator)) return y >= 0 && isWithin(x + y, ...(sums ?? terms));
    const inTable = (table: number, other: number): boolean =>
      !!tables?.includes(table) && isWithin(other, ...multipliers);
    if (tables) return inTable(x, y) || (commutes(operator) && inTable(y, x));
    return isWithin(x, ...factors) && isWithin(y, ...factors) && (operator === 'divide' || x * y <= topProduct);
  };
}

/** Every fact of a set, some of them both ways round. A set can have 750,000, so call this only for one that is nearly used up. */
export function everyProblem(set: FactSet): readonly FlatQuestion[] {
  const { operators, sums, terms, tables, multipliers, factors, listed } = set;
  const pairs = (xs: readonly number[], ys: Span): Parts[] => xs.flatMap(x => range(...ys).map((y): Parts => [x, y]));
  const partsFor = (operator: Operator): Parts[] => {
    if (!PLUS_MINUS.includes(operator)) return pairs(tables ?? range(...factors), tables ? multipliers : factors);
    if (operator === 'subtract' && !sums) return pairs(range(...terms), terms);
    return range(...(sums ?? terms)).flatMap(total => range(0, total).map((x): Parts => [x, total - x]));
  };
  return (
    listed ??
    operators.flatMap(operator => partsFor(operator).map(parts => problemFrom(operator, ...parts))).filter(isIn(set))
  );
}

// The path from bonds to 10 up to all tables with division.
import { difficultyOf } from '../../../src/engine/adaptive/ability';
import { range } from '../../../src/engine/core/numbers';
import {
  factId,
  problemFact,
  problemFrom,
  TABLE_SPAN,
  type Operator,
  type Problem,
} from '../../../src/engine/questions/facts';

/** One fact of the path. */
export interface PathFact {
  /** Its name in the fact memory. */
  readonly id: string;
  readonly problem: Problem;
}

/** Some facts that are learnt together. */
export interface PathTopic {
  /** Its name in a link, such as `times-7`. */
  readonly id: string;
  readonly kind: 'bonds' | 'add' | 'subtract' | 'times' | 'divide';
  /** The table, or the highest total. */
  readonly number: number;
  /** Easiest first. */
  readonly facts: readonly PathFact[];
}

/** Some topics of about one difficulty. */
export interface Stage {
  readonly topics: readonly PathTopic[];
  /** Three of its facts. A child who gets two of them right starts at a later stage. */
  readonly probes: readonly PathFact[];
}

/** The numbers that are added and taken away. */
export const TERMS = range(1, 10);

/** The times tables. */
export const TABLES = range(2, 12);

/** The numbers that each table is multiplied by. */
export const MULTIPLIERS = range(...TABLE_SPAN);

/** The fact with two parts: the addends, the factors, the subtrahend and difference, or the divisor and quotient. */
export function pathFact(operator: Operator, x: number, y: number): PathFact {
  const problem = problemFact(problemFrom(operator, x, y));
  return { id: factId(problem), problem };
}

/** Each fact once, in order of first appearance. */
export function distinct(facts: readonly PathFact[]): PathFact[] {
  return [...new Map(facts.map(fact => [fact.id, fact])).values()];
}

/** The facts of some topics, each once. */
export function factsOf(topics: readonly PathTopic[]): PathFact[] {
  return distinct(topics.flatMap(({ facts }) => facts));
}

/** Whether a topic is a times table, or division by one. */
export function isTable({ kind }: PathTopic): boolean {
  return kind === 'times' || kind === 'divide';
}

function topic(kind: PathTopic['kind'], number: number, facts: readonly PathFact[]): PathTopic {
  const easiestFirst = distinct(facts).sort((a, b) => difficultyOf(a.problem) - difficultyOf(b.problem));
  return { id: `${kind}-${number}`, kind, number, facts: easiestFirst };
}

function withTotals(operator: Operator, min: number, max: number): PathFact[] {
  return TERMS.flatMap(x => TERMS.filter(y => x + y >= min && x + y <= max).map(y => pathFact(operator, x, y)));
}

function withDivision(tables: readonly number[]): PathTopic[] {
  const table = (operator: Operator, n: number): PathFact[] => MULTIPLIERS.map(other => pathFact(operator, n, other));
  return [
    ...tables.map(n => topic('times', n, table('multiply', n))),
    ...tables.map(n => topic('divide', n, table('divide', n))),
  ];
}

/** The first topic of the path. */
export const BONDS = topic('bonds', 10, withTotals('add', 10, 10));

/** The path's stages, in order. */
export const STAGES: readonly Stage[] = [
  { topics: [BONDS], probes: [pathFact('add', 9, 1), pathFact('add', 7, 3), pathFact('add', 5, 5)] },
  {
    topics: [topic('add', 10, withTotals('add', 2, 9)), topic('subtract', 10, withTotals('subtract', 2, 10))],
    probes: [pathFact('add', 4, 3), pathFact('subtract', 4, 5), pathFact('subtract', 6, 2)],
  },
  {
    topics: [topic('add', 20, withTotals('add', 11, 20)), topic('subtract', 20, withTotals('subtract', 11, 20))],
    probes: [pathFact('add', 8, 7), pathFact('subtract', 6, 8), pathFact('subtract', 9, 4)],
  },
  {
    topics: withDivision([2, 10, 5]),
    probes: [pathFact('multiply', 2, 7), pathFact('multiply', 5, 8), pathFact('divide', 5, 7)],
  },
  {
    topics: withDivision([3, 4, 8]),
    probes: [pathFact('multiply', 4, 7), pathFact('divide', 3, 8), pathFact('multiply', 8, 4)],
  },
  {
    topics: withDivision([6, 7, 9]),
    probes: [pathFact('multiply', 6, 7), pathFact('divide', 9, 6), pathFact('multiply', 7, 9)],
  },
  {
    topics: withDivision([11, 12]),
    probes: [pathFact('divide', 12, 7), pathFact('multiply', 11, 12), pathFact('multiply', 12, 12)],
  },
];

/** Every topic, in the order of the path. */
export const TOPICS = STAGES.flatMap(({ topics }) => topics);

/** Every fact, in the order of the path. */
export const PATH_FACTS = factsOf(TOPICS);

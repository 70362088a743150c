import { isWithin, range, sortedSet } from '../core/numbers';
import { factsAskedBy } from '../games/facts';
import type { Session } from '../games/names';
import {
  bondFact,
  commutes,
  factId,
  OPERATORS,
  partsOf,
  problemFact,
  problemFrom,
  TABLE_SPAN,
  type Fact,
  type Operator,
  type Problem,
} from '../questions/facts';
import { isWorded } from '../questions/worded';

/** The facts of one operation, laid out as a table. */
export interface FactGrid {
  readonly operator: Fact['operator'];
  /**
   * The headings. A row is an addend, a factor, the subtrahend or the divisor; a column is the other
   * addend or factor, the difference or the quotient. Null when the cells are a plain list of facts.
   */
  readonly axes: { readonly rows: readonly number[]; readonly columns: readonly number[] } | null;
  readonly cells: readonly (readonly Fact[])[];
}

type Axes = NonNullable<FactGrid['axes']>;

const MAX_AXIS_LENGTH = 31;
/** A grid of up to this many cells, such as two times tables, is never too empty. */
const SMALL_GRID = 24;
/** A larger one becomes a list when less than this share of its cells was asked. */
const MIN_FILLED = 1 / 4;
/** Two equations of this many characters fit side by side on a phone. */
const MAX_SHORT_EQUATION = 16;

function listGrid(operator: Fact['operator'], facts: readonly Fact[], width: number): FactGrid {
  const cells = range(1, Math.ceil(facts.length / width)).map(row => facts.slice((row - 1) * width, row * width));
  return { operator, axes: null, cells };
}

function rangeCovering(numbers: readonly number[]): number[] | null {
  const sorted = sortedSet(numbers);
  const [low, high] = [sorted[0], sorted[sorted.length - 1]];
  return high - low < MAX_AXIS_LENGTH ? range(low, high) : null;
}

function axesOf(operator: Operator, problems: readonly Problem[], tables: readonly number[]): FactGrid['axes'] {
  const parts = problems.map(partsOf);
  const either = commutes(operator);
  const inTables = (x: number, y: number): boolean => tables.includes(x) && isWithin(y, ...TABLE_SPAN);
  if (
    (operator === 'multiply' || operator === 'divide') &&
    parts.every(([x, y]) => inTables(x, y) || (either && inTables(y, x)))
  ) {
    return { rows: tables, columns: range(...TABLE_SPAN) };
  }
  const [rows, columns] = [0, 1].map(side => rangeCovering(either ? parts.flat() : parts.map(pair => pair[side])));
  return rows && columns && { rows, columns };
}

/** The table of one operation with some headings. */
export function tableOf(operator: Operator, axes: Axes): FactGrid {
  const cells = axes.rows.map(x => axes.columns.map(y => problemFact(problemFrom(operator, x, y))));
  return { operator, axes, cells };
}

function problemGrid(operator: Operator, problems: Problem[], tables: readonly number[]): FactGrid {
  const axes = axesOf(operator, problems, tables);
  if (axes) {
    const table = tableOf(operator, axes);
    const [all, asked] = [table.cells.flat(), new Set(problems.map(factId))];
    const filled = all.filter(fact => asked.has(factId(fact))).length;
    if (all.length <= SMALL_GRID || filled >= MIN_FILLED * all.length) return table;
  }
  problems.sort(({ operands: a }, { operands: b }) => a[0] - b[0] || a[1] - b[1]);
  return listGrid(operator, problems, 3);
}

/**
 * A grid or a list for each operation among some facts of `sessions`. `topicTables` are the times tables of their topics.
 * A worded question has no cell.
 */
export function gridsOf(
  facts: readonly Fact[],
  sessions: readonly Session[],
  topicTables: readonly number[] = [],
): FactGrid[] {
  const offered = sessions.map(({ game, settings }) => factsAskedBy(game)?.gridOf(settings));
  const tables = sortedSet([...topicTables, ...offered.flatMap(grid => grid?.tables ?? [])]);
  const grids = OPERATORS.flatMap(operator => {
    const problems = facts.filter((fact): fact is Problem => fact.operator === operator);
    return problems.length > 0 ? problemGrid(operator, problems, tables) : [];
  });
  const equations = facts.filter(fact => fact.operator === 'equation').filter(fact => !isWorded(fact));
  const areShort = equations.every(({ text }) => text.length <= MAX_SHORT_EQUATION);
  if (equations.length > 0) grids.push(listGrid('equation', equations, areShort ? 2 : 1));
  const asked = facts.flatMap(fact => (fact.operator === 'bond' ? fact.operands : []));
  if (asked.length === 0) return grids;
  const allowed = offered.flatMap(grid => grid?.puzzleNumbers ?? []);
  return [listGrid('bond', sortedSet([...asked, ...allowed]).map(bondFact), 5), ...grids];
}

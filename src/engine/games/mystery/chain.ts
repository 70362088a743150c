import { isWithin, range } from '../../core/numbers';
import { randomAt, shuffled } from '../../core/random';
import { DIFFICULTIES, type Difficulty } from '../../settings/shared';
import { OPERATION_NAMES, OPERATIONS, type Operation, type OperationName, type Step } from './operations';

/** The limits of a trick: the highest number to think of, its steps, and the highest value on the way. */
export const TRICK_LIMITS: Readonly<Record<Difficulty, { top: number; steps: number; ceiling: number }>> = {
  easy: { top: 10, steps: 3, ceiling: 50 },
  medium: { top: 20, steps: 5, ceiling: 300 },
  hard: { top: 100, steps: 7, ceiling: 2000 },
};

/** What decides a trick's steps. */
export interface TrickKey {
  readonly seed: string;
  readonly difficulty: Difficulty;
  /** Null uses the difficulty's own list. */
  readonly operations: readonly OperationName[] | null;
}

/** One line of the working: a step, undone. */
export interface Undone {
  readonly step: Step;
  /** The value after the step. */
  readonly after: number;
  /** The value before it. */
  readonly before: number;
  /** The value after the step as algebra: `times` × the number + `plus`. */
  readonly algebra: { readonly times: number; readonly plus: number };
}

function defaultOperations(difficulty: Difficulty): OperationName[] {
  const reached: readonly (Difficulty | null)[] = DIFFICULTIES.slice(0, DIFFICULTIES.indexOf(difficulty) + 1);
  return OPERATION_NAMES.filter(name => reached.includes(OPERATIONS[name].from));
}

/** Whether a number may be thought of at a difficulty. */
export function isInRange(number: unknown, difficulty: Difficulty): boolean {
  return isWithin(number, 1, TRICK_LIMITS[difficulty]?.top);
}

/** The value that the steps lead to from a number. */
export function applySteps(steps: readonly Step[], number: number): number {
  return steps.reduce((value, { operation, amount }) => OPERATIONS[operation].apply(value, amount), number);
}

function search({ seed, difficulty, operations }: TrickKey, index: number, avoid: readonly unknown[]): Step[] | null {
  const random = randomAt(seed, 'mystery-number', difficulty, index);
  const limits = TRICK_LIMITS[difficulty];
  const names = operations ?? defaultOperations(difficulty);
  const taken = avoid.map(chain => JSON.stringify(chain));

  // `trail` holds, for each step so far, the value of every number in the range. The newest is first.
  function extend(steps: Step[], history: number[][]): Step[] | null {
    if (steps.length === limits.steps) return taken.includes(JSON.stringify(steps)) ? null : steps;
    // For variety, the last two operations are tried last. A trick of three steps avoids only the last one.
    const recent = steps.slice(limits.steps > 3 ? -2 : -1).map(step => step.operation);
    const isRepeat = (name: OperationName): number => Number(recent.includes(name));
    for (const operation of shuffled(random, names).sort((a, b) => isRepeat(a) - isRepeat(b))) {
      const { amounts, apply, safe }: Operation = OPERATIONS[operation];
      for (const amount of shuffled(random, amounts)) {
        if (!history[0].every(value => safe(value, amount) && apply(value, amount) <= limits.ceiling)) continue;
        const values = history[0].map(value => apply(value, amount));
        if (history.some(earlier => earlier.every((value, i) => value === values[i]))) continue;
        const chain = extend([...steps, { operation, amount }], [values, ...history]);
        if (chain) return chain;
      }
    }
    return null;
  }

  return extend([], [range(1, limits.top)]);
}

/**
 * The steps of a game's trick number `index`, or null when the operations allow no chain. They differ
 * from the trick before wherever a second chain exists.
 */
export function chainAt(key: TrickKey, index: number): Step[] | null {
  // An odd-numbered trick must differ from the tricks on both sides. Even ones are free, so none needs the whole history.
  const neighbours = index % 2 ? [search(key, index - 1, []), search(key, index + 1, [])] : [];
  return search(key, index, neighbours) ?? search(key, index, []);
}

/** Undoes the steps from a result, last step first. Gives null when no number in the range leads there. */
export function undoSteps(steps: readonly Step[], difficulty: Difficulty, result: number): Undone[] | null {
  const working: Undone[] = [];
  let after = result;
  for (let count = steps.length; count > 0; count--) {
    const step = steps[count - 1];
    const before = OPERATIONS[step.operation].undo(after, step.amount);
    const [plus, atOne] = [0, 1].map(number => applySteps(steps.slice(0, count), number));
    working.push({ step, after, before, algebra: { times: atOne - plus, plus } });
    after = before;
  }
  return isInRange(after, difficulty) && applySteps(steps, after) === result ? working : null;
}

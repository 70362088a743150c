import { solve, type Fact, type Operator, type Problem } from '../engine/facts';
import type { Step } from '../engine/operations';
import { DISPLAY_SETTINGS, readSetting } from '../engine/settings';
import type { StringKey } from './en';
import type { Words } from './words';

/** Sums in writing and in speech. */
export interface Maths {
  /** The sign of each operation. */
  readonly signs: Readonly<Record<Operator, string>>;
  /** "7 × 8", or a Puzzle Number by itself. */
  readonly write: (fact: Fact) => string;
  /** "7 times 8". */
  readonly say: (fact: Fact) => string;
  /** "7 × 8 = 56". */
  readonly writeSolved: (problem: Problem) => string;
  /** "7 times 8 equals 56". */
  readonly saySolved: (problem: Problem) => string;
  /** A step of the trick: "Add 4". */
  readonly step: (step: Step) => string;
}

const SPOKEN = { add: 'sayAdd', subtract: 'saySubtract', multiply: 'sayMultiply', divide: 'sayDivide' } as const;

/** Sums in a language's school signs, or in those of a `symbols` setting. */
export function mathsFor({ text, number }: Words<StringKey>, symbols?: unknown): Maths {
  const read = (raw: unknown): readonly string[] | null | undefined => readSetting(DISPLAY_SETTINGS.symbols, raw);
  const [multiply, divide] = read(symbols) ?? read(text('signs')) ?? '×÷';
  const signs = { add: '+', subtract: '−', multiply, divide };
  const write: Maths['write'] = ({ operator, operands }) =>
    operands.map(number).join(operator === 'bond' ? '' : ` ${signs[operator]} `);
  const say: Maths['say'] = fact =>
    fact.operator === 'bond' ? write(fact) : text(SPOKEN[fact.operator], { a: fact.operands[0], b: fact.operands[1] });
  return {
    signs,
    write,
    say,
    writeSolved: problem => `${write(problem)} = ${number(solve(problem))}`,
    saySolved: problem => text('sayEquals', { problem: say(problem), answer: solve(problem) }),
    step: ({ operation, amount }) => text(`step-${operation}`, { n: amount }),
  };
}

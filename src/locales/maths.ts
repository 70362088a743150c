import { isProblem, solve, type Fact, type Operator, type Sum } from '../engine/questions/facts';
import { readSetting } from '../engine/settings/read-settings';
import { SYMBOLS } from '../engine/settings/shared';
import type { EssentialKey } from './english/essentials';
import type { Translator } from './translator';

/** Sums in writing and in speech. An equation is in the plain form: `equations.ts` puts it into a language. */
export interface Maths {
  /** The sign of each operation. */
  readonly signs: Readonly<Record<Operator, string>>;
  /** "7 × 8", or a Puzzle Number by itself. */
  readonly write: (fact: Fact) => string;
  /** "7 times 8". */
  readonly say: (fact: Fact) => string;
  /** "7 × 8 = 56". */
  readonly writeSolved: (sum: Sum) => string;
  /** "7 times 8 equals 56". */
  readonly saySolved: (sum: Sum) => string;
}

/** The key of the text that says each operation. */
export const SPOKEN = { add: 'sayAdd', subtract: 'saySubtract', multiply: 'sayMultiply', divide: 'sayDivide' } as const;

/** Sums in a language's school signs, or in those of a `symbols` setting. */
export function mathsFor({ text, number }: Translator<EssentialKey>, symbols?: unknown): Maths {
  const read = (raw: unknown): readonly string[] | null | undefined => readSetting(SYMBOLS, raw);
  const [multiply, divide] = read(symbols) ?? read(text('signs')) ?? '×÷';
  const signs = { add: '+', subtract: '−', multiply, divide };
  const write: Maths['write'] = fact =>
    fact.operator === 'equation'
      ? fact.text
      : fact.operands.map(number).join(fact.operator === 'bond' ? '' : ` ${signs[fact.operator]} `);
  const say: Maths['say'] = fact =>
    isProblem(fact) ? text(SPOKEN[fact.operator], { a: fact.operands[0], b: fact.operands[1] }) : write(fact);
  const writeSolved: Maths['writeSolved'] = sum =>
    sum.operator === 'equation' ? sum.text.replace(/\?( r \?)?/, sum.answer) : `${write(sum)} = ${number(solve(sum))}`;
  return {
    signs,
    write,
    say,
    writeSolved,
    saySolved: sum =>
      isProblem(sum) ? text('sayEquals', { problem: say(sum), answer: solve(sum) }) : writeSolved(sum),
  };
}

// Sums as rows of base-36 numbers, about a seventh of their size in JSON. The layout is for good.
import { OPERATORS, solve } from '../engine/facts';
import type { GameName, SumAttempt } from '../engine/session';

/** Writes each answer as operator, operands, the number that these do not imply, milliseconds and round. */
export function packAttempts(game: GameName, attempts: readonly SumAttempt[]): string {
  const rows = attempts.map(({ operator, operands, expected, given, ms, round }) => [
    OPERATORS.indexOf(operator),
    ...operands,
    game === 'math-game' ? expected : given,
    Math.round(ms),
    ...(round === undefined ? [] : [round]),
  ]);
  return rows.map(row => row.map(value => value.toString(36)).join('_')).join('~');
}

/** The reverse of {@link packAttempts}. Bad text gives attempts that `readSession` refuses. */
export function unpackAttempts(game: unknown, text: string): SumAttempt[] {
  return (text ? text.split('~') : []).map(row => {
    const [code, a, b, other, ms, round] = row.split('_').map(value => parseInt(value, 36));
    const problem = { operator: OPERATORS[code], operands: [a, b] as const };
    const [expected, given] = game === 'math-game' ? [other, solve(problem)] : [solve(problem), other];
    return { ...problem, expected, given, correct: given === expected, ms, round };
  });
}

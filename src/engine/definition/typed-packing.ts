import { OPERATORS, type Problem } from '../questions/facts';
import { ASKED, questionAbout } from '../questions/question';
import { markAnswer, type SumAttempt } from '../record/sum-attempt';
import type { CodePacking, Packing } from './game-parts';

/**
 * Packs typed answers as: kind of question, both operands, the number given (null when blank),
 * milliseconds, and the round if there is one. The kind is 0 to 3 for the result of each operation,
 * 4 to 7 for its first operand, and 8 to 11 for its second.
 */
export const TYPED_PACKING: Packing<SumAttempt> = {
  pack({ operator, operands, asked, given, blank, ms, round }) {
    const kind = OPERATORS.indexOf(operator) + OPERATORS.length * Math.max(0, ASKED.indexOf(asked ?? 'result'));
    return [kind, ...operands, blank === true ? null : given, Math.round(ms), ...(round === undefined ? [] : [round])];
  },
  unpack(row) {
    const [kind, a, b, given, ms, round] = row as [number, number, number, number | null, number, number?];
    const problem: Problem = { operator: OPERATORS[kind % OPERATORS.length], operands: [a, b] };
    const question = questionAbout(problem, ASKED[Math.floor(kind / OPERATORS.length)]);
    return { ...markAnswer(question, given, ms), ...(round !== undefined && { round }) };
  },
};

/**
 * Packs typed answers for a result code as: kind of question, both operands, time, and the round
 * plus one (0 for none). A wrong answer adds the number given, and a blank adds two zeros.
 */
export const TYPED_CODE_PACKING: CodePacking<SumAttempt> = {
  pack(attempt) {
    const [kind, a, b, given, ms, round = -1] = TYPED_PACKING.pack(attempt) as number[];
    const miss = attempt.blank === true ? [0, 0] : [given];
    return [kind, a, b, ms, round + 1, ...(attempt.correct ? [] : miss)];
  },
  unpack([kind, a, b, ms, round, ...miss]) {
    const withGiven = (given: number | null): SumAttempt =>
      TYPED_PACKING.unpack([kind, a, b, given, ms, ...(round > 0 ? [round - 1] : [])]);
    if (miss.length === 1) return withGiven(miss[0]);
    const blank = withGiven(null);
    return miss.length > 0 ? blank : withGiven(blank.expected);
  },
};

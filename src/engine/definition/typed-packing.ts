import { equation, OPERATORS, type Problem } from '../questions/facts';
import { packWords, unpackWords } from '../questions/packed-words';
import { packText, unpackText } from '../questions/plain-symbols';
import { ASKED, questionAbout } from '../questions/question';
import { isWorded } from '../questions/worded';
import { markAnswer, type SumAttempt } from '../record/sum-attempt';
import type { CodePacking, PackedRow, Packing } from './game-parts';

/** The kinds of question that follow the twelve kinds of two-number fact. */
const EQUATION = 12;
const WORDED = 13;

const hasText = (kind: number | null): boolean => kind === EQUATION || kind === WORDED;

/** The text, the answer and what was typed. Words may have a `_` of their own, so they come last. */
function textsIn(kind: number | null, chunks: PackedRow): string[] {
  if (kind === EQUATION) return unpackText(chunks).split('_');
  const [answer, typed, ...text] = unpackWords(chunks).split('_');
  return [text.join('_'), answer, typed];
}

function unpackEquation([text, answer = '', typed = answer]: readonly string[], ms: number): SumAttempt {
  return markAnswer(questionAbout(equation(text, answer)), typed || null, ms);
}

function unpackFact([kind, a, b, given]: PackedRow, ms: number): SumAttempt {
  const [operator, asked] = [(kind as number) % OPERATORS.length, Math.floor((kind as number) / OPERATORS.length)];
  const problem = { operator: OPERATORS[operator], operands: [a, b] } as Problem;
  return markAnswer(questionAbout(problem, ASKED[asked]), given, ms);
}

/**
 * Packs typed answers as: kind of question, both operands, the number given (null when blank),
 * milliseconds, and the round if there is one. The kind is 0 to 3 for the result of each operation,
 * 4 to 7 for its first operand, and 8 to 11 for its second. An equation is kind 12, with three zeros. After its
 * round (null for none) come its text, its answer and what was typed if that differs, joined by `_` and packed.
 * A worded question is kind 13, and has its answer, what was typed and its text.
 */
export const TYPED_PACKING: Packing<SumAttempt> = {
  pack(attempt) {
    const { operands, asked, given, typed = '', blank, round } = attempt;
    const ms = Math.round(attempt.ms);
    if (attempt.operator === 'equation') {
      const { text, answer } = attempt;
      if (isWorded(attempt)) return [WORDED, 0, 0, 0, ms, round ?? null, ...packWords([answer, typed, text].join('_'))];
      const texts = typed === answer ? [text, answer] : [text, answer, typed];
      return [EQUATION, 0, 0, 0, ms, round ?? null, ...packText(texts.join('_'))];
    }
    const kind = OPERATORS.indexOf(attempt.operator) + OPERATORS.length * Math.max(0, ASKED.indexOf(asked ?? 'result'));
    return [kind, ...operands, blank === true ? null : given, ms, ...(round === undefined ? [] : [round])];
  },
  unpack(row) {
    const [kind, , , , ms, round, ...chunks] = row;
    const attempt = hasText(kind) ? unpackEquation(textsIn(kind, chunks), ms as number) : unpackFact(row, ms as number);
    return typeof round === 'number' ? { ...attempt, round } : attempt;
  },
};

/**
 * Packs typed answers for a result code as: kind of question, both operands, time, and the round
 * plus one (0 for none). A wrong answer adds the number given, and a blank adds two zeros. An equation adds its packed text.
 */
export const TYPED_CODE_PACKING: CodePacking<SumAttempt> = {
  pack(attempt) {
    const [kind, a, b, given, ms, round, ...chunks] = TYPED_PACKING.pack(attempt) as number[];
    const miss = attempt.blank === true ? [0, 0] : [given];
    return [kind, a, b, ms, (round ?? -1) + 1, ...(attempt.correct || hasText(kind) ? chunks : miss)];
  },
  unpack([kind, a, b, ms, round, ...miss]) {
    const withGiven = (given: number | null): SumAttempt =>
      TYPED_PACKING.unpack([kind, a, b, given, ms, round > 0 ? round - 1 : null, ...miss]);
    if (miss.length === 1 || hasText(kind)) return withGiven(miss[0]);
    const blank = withGiven(null);
    return miss.length > 0 ? blank : withGiven(blank.expected);
  },
};

import { equation, factId, solve, type Fact, type Sum } from './facts';

/** The numbers of a fact that a question can ask for. Stored data depends on this order. */
export const ASKED = ['result', 'first', 'second'] as const;

/** Which number a question asks for: `7 × 8 = ?`, `? × 8 = 56` or `7 × ? = 56`. */
export type Asked = (typeof ASKED)[number];

/**
 * What a player is asked: a fact, with its operands in the order shown, and which of its numbers is wanted. An equation
 * has its own gap, and `asked` is then `result`.
 */
export interface Question<F extends Fact = Fact> {
  readonly fact: F;
  readonly asked: Asked;
}

/** The question about a fact. It asks for the result, unless `asked` names an operand. */
export function questionAbout<F extends Fact>(fact: F, asked: Asked = 'result'): Question<F> {
  return { fact, asked };
}

/**
 * The right answer to a question. For a Puzzle Number, it is the total that the two picks must make. For an equation it
 * is the nearest number, without any remainder, and `answerText` is exact.
 */
export function answerTo({ fact, asked }: Question): number {
  if (fact.operator === 'bond' || asked === 'first') return fact.operands[0];
  return asked === 'second' ? fact.operands[1] : solve(fact);
}

/** A question's name: `multiply_7_8` for 7 × 8 = ?, and `multiply_7_8_first` for ? × 8 = 56. */
export function questionId({ fact, asked }: Question): string {
  return asked === 'result' ? factId(fact) : `${factId(fact)}_${asked}`;
}

/** A question as a list, a drill's queue and an attempt hold it. `asked` is left out when it is the result. */
export type FlatQuestion = Sum & { readonly asked?: Exclude<Asked, 'result'> };

/** A question in its flat form. */
export function flatten({ fact, asked }: Question<Sum>): FlatQuestion {
  return asked === 'result' ? fact : { ...fact, asked };
}

/** The question that a flat form holds, without any other fields. */
export function typedQuestion(flat: FlatQuestion): Question<Sum> {
  if (flat.operator === 'equation') return questionAbout(equation(flat.text, flat.answer));
  return questionAbout({ operator: flat.operator, operands: flat.operands }, flat.asked);
}

/** Whether a line of a list is a two-number fact that was written without a gap. */
export function isPlainFact(line: FlatQuestion): boolean {
  return line.operator !== 'equation' && !line.asked;
}

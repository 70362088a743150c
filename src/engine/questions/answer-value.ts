/** The plain form of an answer: `56`, `−5`, `0.70`, `6/10`, `1 1/4` or `7 r 1`. */
export const PLAIN_ANSWER = /^(?=.{1,24}$)(−?)(?:(\d+(?:\.\d+)?)|(?:(\d+) )?(\d+)\/([1-9]\d*)|(\d+) r \d+)$/;

/**
 * The JavaScript number nearest to a plain answer, or the quotient of one with a remainder. It is rounded only once, so
 * equal values give the same number. The limits on digits and denominators keep unequal values apart.
 */
export function answerValue(answer: string): number {
  const [, minus, decimal, whole = 0, top, bottom, quotient] = PLAIN_ANSWER.exec(answer) ?? [];
  const size = top ? (Number(whole) * Number(bottom) + Number(top)) / Number(bottom) : Number(decimal ?? quotient);
  return minus ? 0 - size : size;
}

/** Whether an answer is a quotient and a remainder. */
export function hasRemainder(answer: string): boolean {
  return answer.includes('r');
}

/** Whether two plain answers have the same value. With a remainder, both numbers must match. */
export function isSameValue(a: string, b: string): boolean {
  return hasRemainder(a + b) ? a === b : answerValue(a) === answerValue(b);
}

// A worded question as a line of a stored list: `@24@How many eggs?`. Reading one needs none of the notation.
import type { Equation, Fact } from './facts';
import { wordedQuestion, wordsOf } from './worded';

/** What would end an entry, and the sign that escapes it. */
const RESERVED = /[,;%]/g;
const ESCAPED = /%2C|%3B|%25/g;

/** The entry of a worded question, or undefined for a sum. */
export function wordedEntry(fact: Fact): string | undefined {
  const words = wordsOf(fact)?.replace(RESERVED, encodeURIComponent);
  return words === undefined ? undefined : `@${(fact as Equation).answer}@${words}`;
}

/** The reverse of {@link wordedEntry}. The answer is not checked. */
export function wordedIn(entry: string): Equation | undefined {
  const [, answer, words] = /^@(.*?)@(.*)/.exec(entry) ?? [];
  return answer === undefined ? undefined : wordedQuestion(words.replace(ESCAPED, decodeURIComponent), answer);
}

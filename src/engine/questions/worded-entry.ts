// Reads a worded question's line of a stored list, such as `@24@How many eggs?`. It needs none of the notation.
import type { Equation } from './facts';
import { wordedQuestion } from './worded';

/** The worded question of an entry that `storedText` wrote, or undefined for a sum. The answer is not checked. */
export function wordedIn(entry: string): Equation | undefined {
  const [, answer, words] = /^@(.*?)@(.*)/.exec(entry) ?? [];
  return answer === undefined ? undefined : wordedQuestion(words.replace(/%2C|%3B|%25/g, decodeURIComponent), answer);
}

// A question in an author's own words. It is an equation whose text is those words in quotation marks, so whatever marks,
// counts or stores an equation takes it too. It has no tree and no strategy.
import { equation, type Equation, type Fact } from './facts';
import { MAX_QUESTION_LENGTH } from './limits';

/** The most UTF-16 units of its words that a record holds. */
const MAX_WORDS_LENGTH = MAX_QUESTION_LENGTH - 2;

/** The start of some characters that fits a length. A pair of surrogates is never split. */
function fitting(characters: readonly string[], length: number): string[] {
  let used = 0;
  return characters.filter(character => (used += character.length) <= length);
}

/** Long words lose their middle, since two questions about one story differ at the end. */
function shortened(words: string): string {
  if (words.length <= MAX_WORDS_LENGTH) return words;
  const [characters, half] = [[...words], MAX_WORDS_LENGTH / 2];
  const [start, end] = [fitting(characters, half - 1), fitting([...characters].reverse(), half).reverse()];
  return `${start.join('')}…${end.join('')}`;
}

/** The question that some words ask, given its answer in the plain form. */
export function wordedQuestion(words: string, answer: string): Equation {
  return equation(`“${shortened(words.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim())}”`, answer);
}

/** The words of a question, or undefined when it is a sum. */
export function wordsOf(fact: Fact): string | undefined {
  return fact.operator === 'equation' && fact.text.startsWith('“') ? fact.text.slice(1, -1) : undefined;
}

/** Whether a question is in an author's own words. */
export function isWorded(fact: Fact): boolean {
  return wordsOf(fact) !== undefined;
}

import { SYMBOLS, symbolsIn } from './plain-symbols';
import { questionId, type Question } from './question';
import { wordsOf } from './worded';
import { wordedId } from './worded-id';

/**
 * The word for each of `SYMBOLS`. A digit stands for itself. An LMS's reports hold these, so they never change. They are
 * one text, since a bundler would keep a split at the top level in every game's first load.
 */
const WORDS =
  '_ 0 1 2 3 4 5 6 7 8 9 point over plus minus times divide equals_gap equals gap open close percent squared cubed r half of double nearest negative and count';

const PREFIX = 'equation_';

/** A question's name in an LMS: `multiply_7_8`, or `equation_3_over_4_of_24_equals_gap` for 3/4 of 24 = ?. */
export function interactionId(question: Question): string {
  const { fact } = question;
  if (fact.operator !== 'equation') return questionId(question);
  const ownWords = wordsOf(fact);
  if (ownWords !== undefined) return wordedId(ownWords, fact.answer);
  const known = WORDS.split(' ');
  const words = symbolsIn(fact.text).map(place => known[place]);
  return PREFIX + words.join('_').replace(/(\d)_(?=\d)/g, '$1');
}

/** The plain form of the equation that an {@link interactionId} names, or null when it names none. */
export function equationTextIn(id: string): string | null {
  if (!id.startsWith(PREFIX)) return null;
  const [known, words] = [WORDS.split(' '), id.slice(PREFIX.length).split('_')];
  return words.map(word => SYMBOLS[known.indexOf(word)] ?? word).join('');
}

import { SYMBOLS, symbolsIn } from './plain-symbols';
import { questionId, type Question } from './question';
import { wordsOf } from './worded';
import { wordedId } from './worded-id';

/** The word for each of `SYMBOLS`. A digit stands for itself. An LMS's reports hold these, so they never change. */
const WORDS = [
  ...SYMBOLS.slice(0, 11),
  ...'point over plus minus times divide equals_gap equals gap open close percent squared cubed r half of double nearest negative and count'.split(
    ' ',
  ),
];

const PREFIX = 'equation_';

/** A question's name in an LMS: `multiply_7_8`, or `equation_3_over_4_of_24_equals_gap` for 3/4 of 24 = ?. */
export function interactionId(question: Question): string {
  const { fact } = question;
  if (fact.operator !== 'equation') return questionId(question);
  const ownWords = wordsOf(fact);
  if (ownWords !== undefined) return wordedId(ownWords, fact.answer);
  const words = symbolsIn(fact.text).map(place => WORDS[place]);
  return PREFIX + words.join('_').replace(/(\d)_(?=\d)/g, '$1');
}

/** The plain form of the equation that an {@link interactionId} names, or null when it names none. */
export function equationTextIn(id: string): string | null {
  if (!id.startsWith(PREFIX)) return null;
  const words = id.slice(PREFIX.length).split('_');
  return words.map(word => SYMBOLS[WORDS.indexOf(word)] ?? word).join('');
}

// What the teacher's pages say about a teacher's own list.
import { msg } from '@lit/localize';
import type { Sum } from '../../engine/questions/facts';
import { questionText } from '../../engine/questions/question-text';
import { isPlainFact, typedQuestion, type FlatQuestion, type Question } from '../../engine/questions/question';
import { isWorded, wordsOf } from '../../engine/questions/worded';
import { ANY_LIST } from '../../engine/settings/any-list';
import { plural } from './language';
import { teacherI18n } from './phrases';
import { sumInSentence } from './sums';

/** A phrase names this many questions, or fewer once they have this many characters. */
const [MOST_NAMED, MOST_CHARACTERS] = [3, 40];

/** The questions of a stored list. There are none without one. */
export function listedIn(facts: string | null): readonly FlatQuestion[] {
  return ANY_LIST.questionsIn(facts ?? '') ?? [];
}

/** A question in the plain form, without a closing `= ?`. */
export function shortText(question: Question<Sum>): string {
  return questionText(question).replace(/ = \?$/, '');
}

/** Right-to-left letters, and the invisible marks that change the direction of text. */
const TURNS_TEXT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\p{Bidi_Control}]/u;

/** The words of a question in Arabic must not reorder an English sentence around them, nor the other way round. */
function isolated(words: string): string {
  return TURNS_TEXT.test(words) || teacherI18n.dir === 'rtl' ? `\u2068${words}\u2069` : words;
}

/** A list in a few words: "7 × 8, 8 × 7, 56 ÷ 8 and 21 more facts". One with worded questions is named by the first. */
export function listPhrase(facts: string): string {
  const lines = listedIn(facts);
  const words = lines.find(isWorded);
  if (words) {
    const message = msg(
      '{count, plural, =0 {“{words}”} one {“{words}” and # other question} other {“{words}” and # other questions}}',
    );
    return plural(message, { count: lines.length - 1, words: isolated(wordsOf(words) as string) });
  }
  const written = lines.map(line => sumInSentence(shortText(typedQuestion(line))));
  const fits = (count: number): boolean => written.slice(0, count).join('').length <= MOST_CHARACTERS;
  const named = written.slice(0, MOST_NAMED).filter((_, index) => index === 0 || fits(index + 1));
  const more = written.length - named.length;
  if (more < 2) return teacherI18n.list(written);
  const message = lines.every(isPlainFact)
    ? msg('{count, plural, one {{sums} and # more fact} other {{sums} and # more facts}}')
    : msg('{count, plural, one {{sums} and # more} other {{sums} and # more}}', {
        desc: 'More questions than the sums named.',
      });
  return plural(message, { count: more, sums: named.join(', ') });
}

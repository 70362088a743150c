// What the teacher's pages say about a teacher's own list.
import type { Sum } from '../../engine/questions/facts';
import { questionText } from '../../engine/questions/question-text';
import { isPlainFact, typedQuestion, type FlatQuestion, type Question } from '../../engine/questions/question';
import { ANY_LIST } from '../../engine/settings/any-list';
import { english } from './phrases';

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

/** A list in a few words: "7 × 8, 8 × 7, 56 ÷ 8 and 21 more facts". */
export function listPhrase(facts: string): string {
  const lines = listedIn(facts);
  const written = lines.map(line => shortText(typedQuestion(line)));
  const fits = (count: number): boolean => written.slice(0, count).join('').length <= MOST_CHARACTERS;
  const named = written.slice(0, MOST_NAMED).filter((_, index) => index === 0 || fits(index + 1));
  const more = written.length - named.length;
  if (more < 2) return english.list(written);
  return `${named.join(', ')} and ${more} more${lines.every(isPlainFact) ? ' facts' : ''}`;
}

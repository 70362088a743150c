// A list as a record stores it. A question in an author's own words is `@24@How many eggs?`.
import type { BadEntry } from '../../core/result';
import { PLAIN_ANSWER } from '../answer-value';
import type { Sum } from '../facts';
import { questionAbout, type Question } from '../question';
import { wordedQuestion, wordsOf } from '../worded';
import { storedText } from './question-text';
import { questionIn, quote } from './read-question';
import { orFault, refuse } from './refusal';

/** What would end an entry, and the sign that escapes it. */
const [RESERVED, ESCAPED] = [/[,;%]/g, /%2C|%3B|%25/g];

function writeEntry(question: Question<Sum>): string {
  const { fact } = question;
  const words = wordsOf(fact)?.replace(RESERVED, encodeURIComponent);
  return fact.operator === 'equation' && words !== undefined ? `@${fact.answer}@${words}` : storedText(question);
}

function readEntry(entry: string): Question<Sum> {
  const [, answer, words] = /^@(.*?)@(.*)/.exec(entry) ?? [];
  if (answer === undefined) return questionIn(entry);
  if (!PLAIN_ANSWER.test(answer)) refuse('unreadable');
  return questionAbout(wordedQuestion(words.replace(ESCAPED, decodeURIComponent), answer));
}

/** The stored form of some questions: `7x8,3/4 of 24,3+?=10`. */
export function writeList(questions: readonly Question<Sum>[]): string {
  return questions.map(writeEntry).join();
}

/** The questions of a stored list that has a worded one, or else its first bad entry. Undefined for any other list. */
export function readWordedList(list: string): Question<Sum>[] | BadEntry | undefined {
  if (!/(^|,)@/.test(list)) return undefined;
  const entries = list.split(',');
  const questions = entries.map(entry => orFault(() => readEntry(entry)));
  const fault = questions.find(question => typeof question === 'string');
  if (!fault) return questions as Question<Sum>[];
  const index = questions.indexOf(fault);
  return { text: quote(entries[index]), line: index + 1, fault };
}

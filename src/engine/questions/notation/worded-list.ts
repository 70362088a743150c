// Reads a stored list that has questions in an author's own words, such as `@24@How many eggs?`.
import type { BadEntry } from '../../core/result';
import { PLAIN_ANSWER } from '../answer-value';
import type { Sum } from '../facts';
import { questionAbout, type Question } from '../question';
import { wordedQuestion } from '../worded';
import { questionIn, quote } from './read-question';
import { orFault, refuse } from './refusal';

function readEntry(entry: string): Question<Sum> {
  const [, answer, words] = /^@(.*?)@(.*)/.exec(entry) ?? [];
  if (answer === undefined) return questionIn(entry);
  if (!PLAIN_ANSWER.test(answer)) refuse('unreadable');
  return questionAbout(wordedQuestion(words.replace(/%2C|%3B|%25/g, decodeURIComponent), answer));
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

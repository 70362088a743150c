// Reads a stored list that has questions in an author's own words, such as `@24@How many eggs?`.
import type { BadEntry } from '../../core/result';
import { PLAIN_ANSWER } from '../answer-value';
import type { Sum } from '../facts';
import { questionAbout, type Question } from '../question';
import { wordedIn } from '../worded-entry';
import { questionIn, quote } from './read-question';
import { orFault, refuse } from './refusal';

function readEntry(entry: string): Question<Sum> {
  const fact = wordedIn(entry);
  if (!fact) return questionIn(entry);
  return PLAIN_ANSWER.test(fact.answer) ? questionAbout(fact) : refuse('unreadable');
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

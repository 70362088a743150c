// A list as a record stores it. A question in an author's own words is `@24@How many eggs?`.
import type { BadEntry } from '../../core/result';
import { PLAIN_ANSWER } from '../answer-value';
import type { Sum } from '../facts';
import { questionAbout, type Question } from '../question';
import { wordedEntry, wordedIn } from '../worded-entry';
import { storedText } from './question-text';
import { questionIn, quote } from './read-question';
import { orFault, refuse } from './refusal';

function readEntry(entry: string): Question<Sum> {
  const fact = wordedIn(entry);
  if (!fact) return questionIn(entry);
  return PLAIN_ANSWER.test(fact.answer) ? questionAbout(fact) : refuse('unreadable');
}

/** The stored form of some questions: `7x8,3/4 of 24,3+?=10`. */
export function writeList(questions: readonly Question<Sum>[]): string {
  return questions.map(question => wordedEntry(question.fact) ?? storedText(question)).join();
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

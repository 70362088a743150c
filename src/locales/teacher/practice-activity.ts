import { isProblem, problemFrom, type Fact, type Sum } from '../../engine/questions/facts';
import { MAX_LISTED, MAX_STORED_LENGTH } from '../../engine/questions/limits';
import { storedText } from '../../engine/questions/notation/read-list';
import { readQuestion } from '../../engine/questions/notation/read-question';
import { questionAbout } from '../../engine/questions/question';
import type { Attributes } from './teacher-texts';

/** The questions of a practice: three for each fact and one for each equation, up to this many. */
const MAX_PRACTICE_QUESTIONS = 24;

/** A Puzzle Number becomes the two sums that make it from its most equal parts. */
function sumsFor(fact: Fact): Sum[] {
  // A record may come from anywhere, and one line that cannot be read would spoil the whole link.
  if (fact.operator === 'equation') return readQuestion(fact.text).ok ? [fact] : [];
  if (fact.operator !== 'bond') return [fact];
  const [total] = fact.operands;
  const half = Math.floor(total / 2);
  return [half, half - 1].filter(part => part > 0).map(part => problemFrom('add', part, total - part));
}

/** The quiz that practises `facts`. */
export function activityFor(facts: readonly Fact[]): Attributes {
  const sums = new Map(facts.flatMap(sumsFor).map(sum => [storedText(questionAbout(sum)), sum]));
  const lines = [...sums.keys()].slice(0, MAX_LISTED);
  while (lines.join().length > MAX_STORED_LENGTH) lines.pop();
  // A fact is asked up to three times, so `mixed` varies which number is missing. An equation has only one form.
  const problems = [...sums.values()].slice(0, lines.length).filter(isProblem).length;
  return {
    facts: lines.join(),
    questions: `${Math.max(lines.length, Math.min(MAX_PRACTICE_QUESTIONS, lines.length + 2 * problems))}`,
    ...(problems > 0 && { missing: 'mixed' }),
    teach: 'true',
  };
}

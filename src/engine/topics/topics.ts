import { questionText } from '../questions/question-text';
import type { Sum } from '../questions/facts';
import type { Question } from '../questions/question';
import { ADDING } from './adding';
import { BONDS } from './bonds';
import { COUNTING } from './counting';
import { DECIMALS } from './decimals';
import { canAsk } from './form';
import { FRACTIONS } from './fractions';
import { MULTIPLYING } from './multiplying';
import type { TopicEntry } from './topic';

/** Every topic, youngest first. */
export const ALL_TOPICS: readonly TopicEntry[] = [
  ...COUNTING,
  ...BONDS,
  ...ADDING,
  ...MULTIPLYING,
  ...FRACTIONS,
  ...DECIMALS,
].sort((a, b) => a.year - b.year);

/** The id of a year's mix. */
export const yearId = (year: number): string => `year-${year}`;

/** The topics that some ids name, each once and youngest first. An unknown id names none. */
export function topicsNamed(ids: readonly string[]): TopicEntry[] {
  return ALL_TOPICS.filter(({ id, year }) => ids.includes(id) || ids.includes(yearId(year)));
}

/** The first of some topics that can ask a question. Only the tables, `one-more-less` and the facts to 20 share any. */
export function topicOf(question: Question<Sum>, among: readonly TopicEntry[] = ALL_TOPICS): TopicEntry | undefined {
  const text = questionText(question);
  return among.find(({ forms }) => forms.some(asked => canAsk(asked, text)));
}

// The path through every topic, from age 5 to age 11.
import type { TopicEntry } from '../topics/topic';
import { topicsNamed } from '../topics/topics';

/** A few topics of about one difficulty. A child's level is one of these. */
export interface Stage {
  /** The id of its first topic. */
  readonly id: string;
  readonly year: number;
  readonly topics: readonly TopicEntry[];
}

const withDivision = (...tables: number[]): string[] =>
  ['times', 'divide'].flatMap(kind => tables.map(table => `${kind}-${table}`));

/** Each topic comes after those that it builds on. */
const TOPIC_IDS = [
  ['count-10', 'count-20'],
  ['add-10', 'bonds-10'],
  ['subtract-10', 'doubles-10', 'one-more-less'],
  ['add-20', 'halves-20', 'subtract-20'],
  ['bonds-20', 'add-three', 'next-ten', 'add-subtract-tens', 'bonds-100-fives'],
  withDivision(2, 10, 5),
  ['add-2digit', 'subtract-2digit', 'add-ones-crossing', 'subtract-ones-crossing'],
  withDivision(3, 4, 8),
  ['place-value', 'add-2digit-crossing', 'subtract-2digit-crossing', 'doubles-50', 'halves-100'],
  ['bonds-100', 'add-subtract-3digit', 'unit-fractions-of', 'scaled-facts'],
  withDivision(6, 7, 9),
  withDivision(11, 12),
  ['times-divide-10-100', 'bonds-1000', 'round-whole', 'balance'],
  ['times-2digit', 'divide-2digit', 'fractions-of', 'add-subtract-fractions', 'decimal-bonds'],
  ['squares-cubes', 'remainders', 'large-numbers'],
  ['decimals-10-100-1000', 'add-subtract-decimals', 'round-decimals', 'equivalent-fractions'],
  ['negatives', 'order-of-operations', 'times-decimals'],
  ['equivalents', 'percentages-of', 'unlike-fractions'],
];

/** The path's stages, in order. */
export const STAGES: readonly Stage[] = TOPIC_IDS.map(ids => {
  const topics = ids.flatMap(id => topicsNamed([id]));
  return { id: ids[0], year: topics[0].year, topics };
});

/** Every topic, in the order of the path. */
export const PATH_TOPICS: readonly TopicEntry[] = STAGES.flatMap(({ topics }) => topics);

/** The index of the stage that holds a topic, or -1 for an id that is not known. */
export function stageOf(topicId: string | null | undefined): number {
  return TOPIC_IDS.findIndex(ids => ids.includes(topicId as string));
}

/** The topics that some ids name, in the order of the path. `year-4` names all of that year's. */
export function pathTopicsNamed(ids: readonly string[]): TopicEntry[] {
  const named = topicsNamed(ids);
  return PATH_TOPICS.filter(topic => named.includes(topic));
}

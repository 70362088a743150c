import { guessTopic, type TopicFinder } from '../../../src/engine/reports/topic-finder';
import type { TopicEntry } from '../../../src/engine/topics/topic';
import { outcomesOf } from './outcomes';
import { isList, type Try } from './tries';

/**
 * A pupil's tries, where a list's questions count towards the whole topics that the pupil has been asked elsewhere. A
 * practice of both facts and topics is a list, and doing well in it must clear those topics.
 */
export function withListsByTopic(tries: readonly Try[]): readonly Try[] {
  if (!tries.some(isList)) return tries;
  const met = new Set<TopicEntry | undefined>();
  for (const tried of tries) if (tried.findTopic) for (const { topic } of outcomesOf(tried)) met.add(topic);
  met.delete(undefined);
  if (met.size === 0) return tries;
  const findTopic: TopicFinder = question => [guessTopic(question)].find(topic => met.has(topic));
  const hasMet = (tried: Try): boolean => outcomesOf(tried).some(({ question }) => findTopic(question));
  return tries.map(tried => (isList(tried) && hasMet(tried) ? { ...tried, findTopic } : tried));
}

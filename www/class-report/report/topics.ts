import type { Choice } from '../../../src/engine/reports/has-topics';
import { finderAmong } from '../../../src/engine/reports/topic-finder';
import { cached } from '../markbook/cached';
import { outcomesOf } from './outcomes';
import { isList, type Try } from './tries';

/** The ids of the topics that a try was set, or else of those that its questions fit. */
const topicIdsOf = cached((tried: Try): readonly string[] => {
  if (!tried.findTopic) return [];
  const { topics } = (tried.head?.settings ?? {}) as Choice;
  return topics ?? [...new Set(outcomesOf(tried).flatMap(({ topic }) => topic?.id ?? []))];
});

/**
 * A pupil's tries, where a list's questions count towards the topics that the pupil has had elsewhere. A practice of
 * both facts and topics is a list, and doing well in it must clear those topics.
 */
export function withListsByTopic(tries: readonly Try[]): readonly Try[] {
  const ids = tries.some(isList) ? [...new Set(tries.flatMap(topicIdsOf))].sort() : [];
  if (ids.length === 0) return tries;
  const findTopic = finderAmong(ids);
  return tries.map(tried => (isList(tried) ? { ...tried, findTopic } : tried));
}

// What a child's memory says about the path, and how an answer changes it.
import { KNOWN_BOX, memorise } from '../adaptive/memory';
import { memoriseTopic, topicTraceIn, TO_LEARN } from '../adaptive/topic-memory';
import { standardFact } from '../questions/facts';
import { typedQuestion } from '../questions/question';
import type { Memory, TopicTrace, Trace } from '../record/memory-format';
import type { SumAttempt } from '../record/sum-attempt';
import type { TopicEntry } from '../topics/topic';
import { itemFor, itemsOf, pathItems, type Item } from './items';

/** How far a child is with one item. */
export type ItemState = 'known' | 'learning' | 'unasked';

/** An item's trace in a memory, or undefined when it was never asked. */
export function traceOf(memory: Memory, { id, topic }: Item): Trace | TopicTrace | undefined {
  return topic.byHeart ? memory.facts[id] : topicTraceIn(memory, id);
}

/** How far a child is with one item. */
export function stateOf(memory: Memory, item: Item): ItemState {
  const trace = traceOf(memory, item);
  if (!trace) return 'unasked';
  return trace[0] >= KNOWN_BOX ? 'known' : 'learning';
}

/** How many of some items, or of the whole path's, are in a state. */
export function countOf(memory: Memory, state: ItemState, items: Iterable<Item> = pathItems().values()): number {
  return [...items].filter(item => stateOf(memory, item) === state).length;
}

/** How much of a topic is known, from 0 to 1: the share of its facts, or of the right answers that make it known. */
export function shareKnown(memory: Memory, topic: TopicEntry): number {
  const items = itemsOf([topic]);
  const share = countOf(memory, 'known', items) / items.length;
  const [, , ...right] = traceOf(memory, items[0]) ?? [];
  return topic.byHeart ? share : share || right.length / TO_LEARN;
}

/** The memory after an answer of a practice, at `date` in milliseconds from 1970. */
export function afterAnswer(memory: Memory, attempt: SumAttempt, date: number): Memory {
  const [topic, question] = [itemFor(attempt)?.topic, typedQuestion(attempt)];
  return topic && !topic.byHeart
    ? memoriseTopic(memory, topic.id, question, attempt, date)
    : memorise(memory, standardFact(question.fact), attempt, date);
}

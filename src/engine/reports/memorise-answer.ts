import { withAnswer } from '../adaptive/topic-memory';
import { factsAskedBy } from '../games/facts';
import type { Attempt, Session } from '../games/names';
import type { Memory } from '../record/memory-format';
import { isChosen } from '../record/chosen';
import { mixOf, type TopicChoice } from '../topics/mix';

/** Like `memorise`, for an answer of a record. Where that has `topics`, an endless one is remembered as a whole. */
export function memoriseAnswer(memory: Memory, { game, settings }: Session, attempt: Attempt, now: number): Memory {
  const question = factsAskedBy(game)?.questionOf(attempt);
  return question
    ? withAnswer(memory, question, attempt, now, mixOf(settings as TopicChoice), isChosen({ settings }))
    : memory;
}

// A topic with too many questions to learn one by one has a single trace in the memory.
import { isWithin } from '../core/numbers';
import { randomAt } from '../core/random';
import { isAmount, isFields } from '../core/shape';
import { standardFact, type Sum } from '../questions/facts';
import { questionId, type Question } from '../questions/question';
import type { Memory, TopicTrace } from '../record/memory-format';
import type { BaseAttempt } from '../record/session';
import type { Mix } from '../topics/mix';
import { dueness, KNOWN_BOX, memorise, memoriseChosen, TOP_BOX } from './memory';

/** How many different questions must be right in a row for a topic to be known. */
export const TO_LEARN = 4;
/** How many move a known topic up when it is due. */
const TO_KEEP = 2;
/** The box of a topic that is begun, and has had no miss. */
const NEW_BOX = 1;

const isTrace = (trace: unknown): boolean =>
  Array.isArray(trace) && isWithin(trace[0], 0, TOP_BOX) && trace.length > 1 && trace.every(isAmount);

/** Each topic of a memory, with its trace. A damaged one is left out. */
export function topicsIn({ topics }: Memory): [id: string, trace: TopicTrace][] {
  return Object.entries(isFields(topics) ? topics : {}).filter(
    ([id, trace]) => /^[a-z][a-z\d-]{0,39}$/.test(id) && isTrace(trace),
  );
}

/** One topic's trace, unless it is missing or damaged. */
export function topicTraceIn({ topics }: Memory, id: string): TopicTrace | undefined {
  return isTrace(topics?.[id]) ? topics?.[id] : undefined;
}

/** The `topics` of two memories together, to spread into a third. The later trace wins, in either order. */
export function joinedTopics(a: Memory, b: Memory): Pick<Memory, 'topics'> {
  const all = [a, b]
    .flatMap(topicsIn)
    .sort(([, x], [, y]) => x[1] - y[1] || x.length - y.length || `${y}`.localeCompare(`${x}`));
  return all.length > 0 ? { topics: Object.fromEntries(all) } : {};
}

function traceAfterRight(trace: TopicTrace, question: Question, now: number): TopicTrace {
  const [box, since, ...earlier] = trace;
  const isKnown = box >= KNOWN_BOX;
  if (isKnown && dueness(trace, now) < 1) return trace;
  const right = [...new Set([...earlier, randomAt(questionId(question))(0, 36 ** 2 - 1)])];
  if (right.length < (isKnown ? TO_KEEP : TO_LEARN)) return [box, isKnown ? since : now, ...right];
  return [isKnown ? Math.min(TOP_BOX, box + 1) : KNOWN_BOX, now];
}

/** The memory after an answer to a question of the whole topic with an id. */
export function memoriseTopic(
  memory: Memory,
  id: string,
  question: Question,
  { correct }: BaseAttempt,
  now: number,
): Memory {
  const topics = Object.fromEntries(topicsIn(memory));
  const trace = correct ? traceAfterRight(topics[id] ?? [NEW_BOX, now], question, now) : ([0, now] as const);
  return { ...memory, topics: { ...topics, [id]: trace } };
}

/** The memory after an answer. It counts towards its topic where `mix` learns that as a whole, and otherwise towards its fact. */
export function withAnswer(
  memory: Memory,
  question: Question,
  attempt: BaseAttempt,
  now: number,
  mix?: Mix | null,
  isChosen?: boolean,
): Memory {
  const id = mix?.wholeIdOf(question as Question<Sum>);
  return id
    ? memoriseTopic(memory, id, question, attempt, now)
    : (isChosen ? memoriseChosen : memorise)(memory, standardFact(question.fact), attempt, now);
}

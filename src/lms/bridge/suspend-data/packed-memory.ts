// A fact memory for suspend data, in about a fifth of its size as JSON. The layout is part of `mge1`.
import { KINDS } from '../../../engine/adaptive/deck';
import { EMPTY_MEMORY, factsIn, readMemory } from '../../../engine/adaptive/memory';
import { topicsIn } from '../../../engine/adaptive/topic-memory';
import { isAmount, isFields, isText } from '../../../engine/core/shape';
import { bondFact, equation, factId, partsOf, problemFrom, type Fact } from '../../../engine/questions/facts';
import { fromDigits, toDigits } from '../../../engine/questions/plain-symbols';
import type { Memory, TopicTrace, Trace } from '../../../engine/record/memory-format';

/** A memory as the head of suspend data holds it. */
export interface PackedMemory extends Pick<Memory, 'pace' | 'bests'> {
  /** The hour of the last change, counted from 1970. */
  readonly hour: number;
  /** The facts, joined by `~`. Each is base-36 digits: one for its kind and box, two for its age in hours, then its two numbers, or an equation's text and answer. A topic is its id, box, age and hashes, joined by points. */
  readonly facts: string;
}

const HOUR_MS = 36e5;
const BOXES = 6;
/** The most that two digits hold. A fact in any box is due long before that. */
const MAX_AGE_HOURS = 36 ** 2 - 1;

const hourOf = ([, since]: Trace | TopicTrace): number => Math.floor(since / HOUR_MS);

function digitsOf(fact: Fact): string {
  if (fact.operator === 'equation') return toDigits(`${fact.text}_${fact.answer}`);
  const numbers = (fact.operator === 'bond' ? [fact.operands[0], 0] : partsOf(fact)).map(part => part.toString(36));
  // Both numbers get the same width, so they need no separator.
  const width = Math.max(...numbers.map(digits => digits.length));
  return numbers.map(digits => digits.padStart(width, '0')).join('');
}

function factFrom(operator: Fact['operator'], digits: string): Fact {
  if (operator === 'equation') return equation(...(fromDigits(digits).split('_') as [string, string]));
  const middle = digits.length / 2;
  const [x, y] = [digits.slice(0, middle), digits.slice(middle)].map(half => parseInt(half, 36));
  return operator === 'bond' ? bondFact(x) : problemFrom(operator, x, y);
}

function writeFact(fact: Fact, trace: Trace, hour: number): string {
  const age = Math.min(MAX_AGE_HOURS, Math.abs(hour - hourOf(trace)));
  return [
    (KINDS.indexOf(fact.operator) * BOXES + trace[0]).toString(36),
    age.toString(36).padStart(2, '0'),
    digitsOf(fact),
  ].join('');
}

function readFact(text: string, hour: number): [string, Trace] {
  const [kindAndBox, age] = [text[0], text.slice(1, 3)].map(digits => parseInt(digits, 36));
  const fact = factFrom(KINDS[Math.floor(kindAndBox / BOXES)], text.slice(3));
  return [factId(fact), [kindAndBox % BOXES, (hour - age) * HOUR_MS]];
}

function writeTopic(id: string, trace: TopicTrace, hour: number): string {
  const [box, , ...right] = trace;
  return [id, ...[box, Math.abs(hour - hourOf(trace)), ...right].map(number => number.toString(36))].join('.');
}

function readTopic(text: string, hour: number): [string, TopicTrace] {
  const [id, ...digits] = text.split('.');
  const [box, age, ...right] = digits.map(each => parseInt(each, 36));
  return [id, [box, (hour - age) * HOUR_MS, ...right]];
}

/** How many facts and topics a memory has. */
export function entriesIn(memory: Memory = EMPTY_MEMORY): number {
  return Object.keys(memory.facts).length + topicsIn(memory).length;
}

/**
 * Returns a function that packs up to `max` entries: the topics, then of the facts the weakest first, and the newest within a box. Times are rounded to
 * the hour.
 */
export function memoryPacker(memory: Memory = EMPTY_MEMORY): (max: number) => PackedMemory | undefined {
  const all = factsIn(memory);
  const topics = topicsIn(memory);
  const hour = Math.max(0, ...[...all.slice(-1), ...topics].map(([, trace]) => hourOf(trace)));
  const written = [
    ...topics.map(([id, trace]) => ({ box: -1, text: writeTopic(id, trace, hour) })),
    ...all.map(([fact, trace]) => ({ box: trace[0], text: writeFact(fact, trace, hour) })),
  ];
  const weakestFirst = [...written].reverse().sort((a, b) => a.box - b.box);
  return max => {
    const chosen = new Set(weakestFirst.slice(0, max));
    const facts = written.flatMap(entry => (chosen.has(entry) ? entry.text : []));
    return facts.length > 0 ? { hour, facts: facts.join('~'), pace: memory.pace, bests: memory.bests } : undefined;
  };
}

/** The reverse of {@link memoryPacker}. A damaged fact is left out. */
export function unpackMemory(data: unknown): Memory | undefined {
  if (!isFields(data)) return undefined;
  const { hour, facts, ...others } = data;
  if (!isAmount(hour) || !isText(facts)) return undefined;
  const entries = facts.split('~');
  const traces = entries.flatMap(text => (text.includes('.') ? [] : [readFact(text, hour)]));
  const topics = entries.flatMap(text => (text.includes('.') ? [readTopic(text, hour)] : []));
  const memory = readMemory({
    ...others,
    ...EMPTY_MEMORY,
    facts: Object.fromEntries(traces),
    ...(topics.length > 0 && { topics: Object.fromEntries(topics) }),
  });
  return memory.ok ? memory.value : undefined;
}

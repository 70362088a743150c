import { isWithin } from '../core/numbers';
import { fail, ok, type Result } from '../core/result';
import { parseJson } from '../core/json';
import { isAmount, isFields } from '../core/shape';
import { equation, factId, type Fact } from '../questions/facts';
import { isWorded } from '../questions/worded';
import type { Memory, TopicTrace, Trace } from '../record/memory-format';
import type { BaseAttempt } from '../record/session';
import { paceAfter, slowness } from './pace';

/** A memory with no facts, in the version that this release writes. */
export const EMPTY_MEMORY: Memory = { format: 'math-game-memory', version: 1, facts: {} };

/** The lowest box of a fact that is known. */
export const KNOWN_BOX = 2;

/** The highest box. */
export const TOP_BOX = 5;

const MAX_FACTS = 1000;
const MAX_CHOSEN_ONCE = 200;
const DAY_MS = 864e5;

/** Matches a `factId`. */
export const FACT_ID = /^(bond|(add|subtract|multiply|divide)_\d{1,5})_\d{1,5}$|^equation(_[^_]{1,60}){2}$/;

/**
 * How much of a fact's wait has passed: 1 or more means that it is due. The wait is a day until it is known, and then
 * 4, 8, 16 or 32 days. Half a day is taken off, so that "tomorrow" works without a time zone. A time in the future can
 * only come from a wrong clock, so it counts as the same distance in the past.
 */
export function dueness([box, since]: Trace | TopicTrace, now: number): number {
  return Math.abs(now - since) / DAY_MS / (box < KNOWN_BOX ? 0.5 : 2 ** box - 0.5);
}

/** Checks a memory, given as an object or as JSON text. A damaged fact is left out, and a newer version is refused. */
export function readMemory(input: unknown): Result<Memory> {
  const data = parseJson(input);
  if (!isFields(data) || data.format !== EMPTY_MEMORY.format) return fail({ code: 'field', field: 'format' });
  const { version, facts } = data;
  if (isAmount(version) && version > EMPTY_MEMORY.version) return fail({ code: 'newer', version });
  if (version !== EMPTY_MEMORY.version) return fail({ code: 'field', field: 'version' });
  if (!isFields(facts)) return fail({ code: 'field', field: 'facts' });
  const valid = Object.entries(facts).filter((entry): entry is [string, Trace] => {
    const [id, trace] = entry;
    return FACT_ID.test(id) && Array.isArray(trace) && isWithin(trace[0], 0, TOP_BOX) && isAmount(trace[1]);
  });
  return ok({ ...(data as unknown as Memory), facts: Object.fromEntries(valid.slice(-MAX_FACTS)) });
}

/** The fact with an id, which must match {@link FACT_ID}. */
export function factWithId(id: string): Fact {
  const [operator, ...operands] = id.split('_');
  if (operator === 'equation') return equation(operands[0], operands[1]);
  return { operator, operands: operands.map(Number) } as unknown as Fact;
}

/** Each fact of a memory, with its trace. */
export function factsIn({ facts }: Memory): [Fact, Trace][] {
  return Object.entries(facts).map(([id, trace]) => [factWithId(id), trace]);
}

/** The facts whose last answer was the first of two chosen ones. A damaged list counts as empty. */
const chosenOnceIn = ({ chosenOnce }: Memory): readonly string[] => (Array.isArray(chosenOnce) ? chosenOnce : []);

/**
 * Like {@link memorise}, for an answer that was chosen from four. One in four guesses is right, so it takes two right
 * answers in a row to make a fact known, or better known. A tap is quicker than typing, so it leaves the pace alone.
 */
export function memoriseChosen(memory: Memory, fact: Fact, attempt: BaseAttempt, now: number): Memory {
  const id = factId(fact);
  const trace = memory.facts[id] as Trace | undefined;
  const waiting = chosenOnceIn(memory);
  const wouldBeKnown = attempt.correct && trace && trace[0] + 1 >= KNOWN_BOX && dueness(trace, now) >= 1;
  if (wouldBeKnown && !waiting.includes(id)) return { ...memory, chosenOnce: [...waiting, id].slice(-MAX_CHOSEN_ONCE) };
  const { facts } = memorise(memory, fact, attempt, now);
  return { ...memory, facts, chosenOnce: waiting.filter(other => other !== id) };
}

/**
 * The memory after an answer to a fact (from `factOf`) at `now`, in milliseconds from 1970. Only a
 * fact that is due moves up, and by one box, so a fact is known once it has been right on two days.
 * A question in words is not remembered.
 */
export function memorise(memory: Memory, fact: Fact, { correct, ms }: BaseAttempt, now: number): Memory {
  if (isWorded(fact)) return memory;
  const id = factId(fact);
  const trace = memory.facts[id] as Trace | undefined;
  const paced = correct ? { ...memory, pace: paceAfter(memory.pace, fact, ms) } : memory;
  if (correct && trace && dueness(trace, now) < 1) return paced;
  const higher = Math.min(TOP_BOX, (trace?.[0] ?? 0) + 1);
  const right = slowness(memory.pace, fact, ms) === 1 ? 1 : higher;
  // This runs for each answer, and a plain loop copies a full memory several times faster than its entries do.
  const others = Object.keys(memory.facts).filter(other => other !== id);
  const facts: Record<string, Trace> = {};
  for (const other of others.slice(1 - MAX_FACTS)) facts[other] = memory.facts[other];
  facts[id] = [correct ? right : 0, now];
  return { ...paced, facts };
}

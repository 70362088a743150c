// Which facts a practice may ask. The game's own adaptive play then chooses among them.
import { dueness } from '../../../src/engine/adaptive/memory';
import { randomAt, shuffled } from '../../../src/engine/core/random';
import type { Memory } from '../../../src/engine/record/memory-format';
import type { BaseAttempt } from '../../../src/engine/record/session';
import { boxOf, countOf, placement, stateOf, type FactState } from './knowledge';
import { BONDS, distinct, factsOf, STAGES, TOPICS, type PathFact, type PathTopic } from './topics';

/** All that the choice of facts depends on. */
export interface PlanInput {
  readonly memory: Memory;
  /** The id of the topic at which the child started the path, or null before that is found. */
  readonly start: string | null;
  /** The topics that the child or a teacher chose, or null for the path. */
  readonly chosen: readonly PathTopic[] | null;
  /** The answers of this practice so far. */
  readonly attempts: readonly BaseAttempt[];
  /** In milliseconds since 1970. */
  readonly now: number;
  readonly seed: string;
}

/** The facts to ask from now on, and which of their numbers. */
export interface Plan {
  readonly facts: readonly PathFact[];
  readonly missing: 'result' | 'operand' | 'mixed';
}

/** New facts stop while this many are being learnt. One that was right last time counts as half. */
const MAX_LEARNING = 8;
/** A child on a streak still gets this many new facts, until there are `MAX_WEAK` weak ones. */
const NEW_FACTS_ON_STREAK = 2;
const MAX_WEAK = 16;
/** How many unasked facts of the stage before the child's start are checked at a time. */
const NEAR_CHECKS = 3;
/** How many weak facts that are due are worked on at a time. */
const MAX_IN_FOCUS = 10;
/** Known facts fill a plan up to this size. They are the review, and the easy questions between misses. */
const PLAN_SIZE = 50;
/** The plan's size for a child with `MAX_WEAK` weak facts, since a wide review would only add more. */
const NARROW_SIZE = 20;
/** How many right answers in a row make a streak. */
const STREAK_LENGTH = 5;

function isOnStreak({ attempts }: PlanInput): boolean {
  return attempts.slice(-STREAK_LENGTH).filter(({ correct }) => correct).length === STREAK_LENGTH;
}

/** Beside other sums, a bond is asked as 7 + 3. So a beginner has the bonds alone, as 7 + ? = 10, until their first streak. */
function staysOnBonds(input: PlanInput): boolean {
  const { memory, start } = input;
  const next = TOPICS[1].facts;
  const isReady = countOf(memory, 'unasked', BONDS.facts) === 0 && isOnStreak(input);
  return start === BONDS.id && !isReady && countOf(memory, 'unasked', next) === next.length;
}

/** The facts from the child's start on, those of the stage before it, and all earlier ones. */
function factsAround(input: PlanInput): [ahead: PathFact[], near: PathFact[], far: PathFact[]] {
  if (input.chosen) return [factsOf(input.chosen), [], []];
  if (staysOnBonds(input)) return [factsOf([BONDS]), [], []];
  const start = STAGES.findIndex(({ topics }) => topics.some(({ id }) => id === input.start));
  const between = (from: number, to: number): PathFact[] =>
    factsOf(STAGES.filter((_, place) => place >= from && place < to).flatMap(({ topics }) => topics));
  return [between(start, Infinity), between(start - 1, start), between(0, start - 1)];
}

function mixOf(input: PlanInput): PathFact[] {
  const { memory, now, seed } = input;
  const [ahead, near, far] = factsAround(input);
  const all = distinct([...far, ...near, ...ahead]);
  const inState = (facts: readonly PathFact[], state: FactState): PathFact[] =>
    facts.filter(fact => stateOf(memory, fact) === state);
  const unasked = (facts: readonly PathFact[], max: number): PathFact[] =>
    inState(facts, 'unasked').slice(0, Math.max(0, max));
  const newFactsAllowed = (facts: readonly PathFact[]): number =>
    Math.ceil(inState(facts, 'learning').reduce((left, fact) => left - (boxOf(memory, fact) ? 0.5 : 1), MAX_LEARNING));
  const due = ({ id }: PathFact): number => dueness(memory.facts[id], now);
  const mostDueFirst = (facts: PathFact[]): PathFact[] => facts.sort((a, b) => due(b) - due(a));

  const weak = inState(all, 'learning');
  // A child with many weak facts works on the same few, the earliest on the path, until those are known.
  const focus = weak.filter(fact => boxOf(memory, fact) === 0 || due(fact) >= 1).slice(0, MAX_IN_FOCUS);
  const resting = weak.filter(fact => boxOf(memory, fact) === 1 && due(fact) < 1);
  const allowance = Math.max(
    newFactsAllowed(all),
    isOnStreak(input) && weak.length < MAX_WEAK ? NEW_FACTS_ON_STREAK : 0,
  );
  const newFacts = unasked(ahead, allowance);
  // Facts from much earlier stages are usually known, so only misses among those facts limit how many are checked.
  const checks = [...unasked(near, allowance + NEAR_CHECKS - newFacts.length), ...unasked(far, newFactsAllowed(far))];
  const known = inState(shuffled(randomAt(seed, 'review'), all), 'known');
  const review = mostDueFirst(known.filter(fact => due(fact) >= 1));
  const safest = known.sort((a, b) => Number(boxOf(memory, b)) - Number(boxOf(memory, a)));
  const size = weak.length < MAX_WEAK ? PLAN_SIZE : NARROW_SIZE;
  return distinct([...newFacts, ...focus, ...checks, ...resting, ...review, ...safest]).slice(0, size);
}

/** What to ask: one fact while a child's start is being found, and otherwise a mix of new, weak and known facts. */
export function planFor(input: PlanInput): Plan {
  const { memory, start, chosen } = input;
  const placed = start === null && !chosen ? placement(memory) : null;
  const facts = placed && 'probe' in placed ? [placed.probe] : mixOf({ ...input, start: placed?.start.id ?? start });
  if (facts.every(({ id }) => BONDS.facts.some(bond => bond.id === id))) return { facts, missing: 'operand' };
  return { facts, missing: chosen?.includes(BONDS) ? 'mixed' : 'result' };
}

/** How many new facts make it worth changing a running game that still has some of its own. */
const MIN_FACTS_TO_ADD = 4;

/** Whether a running game, which has the facts with some ids, should switch to a plan. */
export function isWorthChanging(memory: Memory, inUse: readonly string[], { facts }: Plan): boolean {
  const added = facts.filter(({ id }) => !(id in memory.facts) && !inUse.includes(id)).length;
  const hasNew = inUse.some(id => !(id in memory.facts));
  return inUse.length === 1 || added >= (hasNew ? MIN_FACTS_TO_ADD : 1);
}

// Which facts a practice may ask. The game's own adaptive play then chooses among them.
import { dueness } from '../../../src/engine/adaptive/memory';
import { randomAt, shuffled } from '../../../src/engine/core/random';
import type { Memory } from '../../../src/engine/record/memory-format';
import type { BaseAttempt } from '../../../src/engine/record/session';
import { boxOf, countOf, placement, stateOf, type FactState } from './knowledge';
import { BONDS, distinct, factsOf, STAGES, TOPICS, type PathFact, type PathTopic } from './topics';

/** All that the choice of facts depends on. */
export interface Situation {
  readonly memory: Memory;
  /** The id of the topic at which the child started the path, or null before that is found. */
  readonly start: string | null;
  /** The topics that the child or a teacher chose, or null for the path. */
  readonly chosen: readonly PathTopic[] | null;
  /** The answers of this practice so far. */
  readonly attempts: readonly BaseAttempt[];
  /** In milliseconds from 1970. */
  readonly now: number;
  readonly seed: string;
}

/** The facts to ask from now on, and which of their numbers. */
export interface Plan {
  readonly facts: readonly PathFact[];
  readonly missing: 'result' | 'operand' | 'mixed';
}

/** New facts stop while this many are being learnt. One that was right last time counts as half. */
const MOST_IN_HAND = 8;
/** A child who is on a run gets this many new facts even so, until there are `MOST_WEAK` weak ones. */
const FOR_A_RUN = 2;
const MOST_WEAK = 16;
/** How many unasked facts of the stage before the child's start are checked at a time. */
const NEAR_CHECKS = 3;
/** How many weak facts that are due are worked on at a time. */
const MOST_IN_FOCUS = 10;
/** Known facts fill a plan up to this size. They are the review, and the easy questions between misses. */
const PLAN_SIZE = 50;
/** The size for a child with `MOST_WEAK` weak facts, whom a wide review would only give more. */
const NARROW_SIZE = 20;
/** How many right answers in a row make a run. */
const RUN = 5;

function isOnARun({ attempts }: Situation): boolean {
  return attempts.slice(-RUN).filter(({ correct }) => correct).length === RUN;
}

/** Beside other sums, a bond is asked as 7 + 3. So a beginner has the bonds alone, as 7 + ? = 10, until their first run. */
function staysOnBonds(situation: Situation): boolean {
  const { memory, start } = situation;
  const next = TOPICS[1].facts;
  const isReady = countOf(memory, 'unasked', BONDS.facts) === 0 && isOnARun(situation);
  return start === BONDS.id && !isReady && countOf(memory, 'unasked', next) === next.length;
}

/** The facts from the child's start on, those of the stage before it, and all earlier ones. */
function factsAround(situation: Situation): [ahead: PathFact[], near: PathFact[], far: PathFact[]] {
  if (situation.chosen) return [factsOf(situation.chosen), [], []];
  if (staysOnBonds(situation)) return [factsOf([BONDS]), [], []];
  const start = STAGES.findIndex(({ topics }) => topics.some(({ id }) => id === situation.start));
  const between = (from: number, to: number): PathFact[] =>
    factsOf(STAGES.filter((_, place) => place >= from && place < to).flatMap(({ topics }) => topics));
  return [between(start, Infinity), between(start - 1, start), between(0, start - 1)];
}

function mixOf(situation: Situation): PathFact[] {
  const { memory, now, seed } = situation;
  const [ahead, near, far] = factsAround(situation);
  const all = distinct([...far, ...near, ...ahead]);
  const inState = (facts: readonly PathFact[], state: FactState): PathFact[] =>
    facts.filter(fact => stateOf(memory, fact) === state);
  const unasked = (facts: readonly PathFact[], most: number): PathFact[] =>
    inState(facts, 'unasked').slice(0, Math.max(0, most));
  const roomIn = (facts: readonly PathFact[]): number =>
    Math.ceil(inState(facts, 'learning').reduce((left, fact) => left - (boxOf(memory, fact) ? 0.5 : 1), MOST_IN_HAND));
  const due = ({ id }: PathFact): number => dueness(memory.facts[id], now);
  const mostDueFirst = (facts: PathFact[]): PathFact[] => facts.sort((a, b) => due(b) - due(a));

  const weak = inState(all, 'learning');
  // A child with many weak facts works on the same few, the earliest on the path, until those hold.
  const focus = weak.filter(fact => boxOf(memory, fact) === 0 || due(fact) >= 1).slice(0, MOST_IN_FOCUS);
  const resting = weak.filter(fact => boxOf(memory, fact) === 1 && due(fact) < 1);
  const room = Math.max(roomIn(all), isOnARun(situation) && weak.length < MOST_WEAK ? FOR_A_RUN : 0);
  const coming = unasked(ahead, room);
  // Facts from far back are mostly right at once, so only misses among themselves hold them up.
  const checks = [...unasked(near, room + NEAR_CHECKS - coming.length), ...unasked(far, roomIn(far))];
  const known = inState(shuffled(randomAt(seed, 'review'), all), 'known');
  const review = mostDueFirst(known.filter(fact => due(fact) >= 1));
  const safest = known.sort((a, b) => Number(boxOf(memory, b)) - Number(boxOf(memory, a)));
  const size = weak.length < MOST_WEAK ? PLAN_SIZE : NARROW_SIZE;
  return distinct([...coming, ...focus, ...checks, ...resting, ...review, ...safest]).slice(0, size);
}

/** What to ask: one fact while a child's start is being found, and otherwise a mix of new, weak and known facts. */
export function planFor(situation: Situation): Plan {
  const { memory, start, chosen } = situation;
  const placed = start === null && !chosen ? placement(memory) : null;
  const facts =
    placed && 'probe' in placed ? [placed.probe] : mixOf({ ...situation, start: placed?.start.id ?? start });
  if (facts.every(({ id }) => BONDS.facts.some(bond => bond.id === id))) return { facts, missing: 'operand' };
  return { facts, missing: chosen?.includes(BONDS) ? 'mixed' : 'result' };
}

/** How many new facts make it worth changing a running game that still has some of its own. */
const WORTH_ADDING = 4;

/** Whether a running game, which has the facts with some ids, should take up a plan. */
export function isWorthChanging(memory: Memory, inUse: readonly string[], { facts }: Plan): boolean {
  const added = facts.filter(({ id }) => !(id in memory.facts) && !inUse.includes(id)).length;
  const hasNew = inUse.some(id => !(id in memory.facts));
  return inUse.length === 1 || added >= (hasNew ? WORTH_ADDING : 1);
}

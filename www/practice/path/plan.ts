// Which facts a practice may ask. The game's own adaptive play then chooses among them.
import { dueness } from '../../../src/engine/adaptive/memory';
import { randomAt, shuffled } from '../../../src/engine/core/random';
import type { Memory } from '../../../src/engine/record/memory-format';
import type { BaseAttempt } from '../../../src/engine/record/session';
import { boxOf, countOf, placement, stateOf, type FactState } from './knowledge';
import { BONDS, distinct, factsOf, TOPICS, type PathFact, type PathTopic } from './topics';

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
/** How many unasked facts from before the child's start are checked at a time. */
const CHECKED = 4;
const MOST_WEAK = 20;
/** Known facts fill a plan up to this size. They are the review, and the easy questions between misses. */
const PLAN_SIZE = 50;
/** This many right answers in a row take a beginner on from the bonds. */
const RUN = 4;

/** Beside other sums, a bond is asked as 7 + 3. So a beginner has the bonds alone at first, as 7 + ? = 10. */
function staysOnBonds({ memory, start, attempts }: Situation): boolean {
  const next = TOPICS[1].facts;
  const isReady =
    countOf(memory, 'unasked', BONDS.facts) === 0 &&
    attempts.slice(-RUN).filter(({ correct }) => correct).length === RUN;
  return start === BONDS.id && !isReady && countOf(memory, 'unasked', next) === next.length;
}

/** The topics that are still to come, and those that the child started after, nearest first. */
function topicsAround(situation: Situation): [ahead: readonly PathTopic[], behind: readonly PathTopic[]] {
  if (situation.chosen) return [situation.chosen, []];
  if (staysOnBonds(situation)) return [[BONDS], []];
  const place = Math.max(
    0,
    TOPICS.findIndex(({ id }) => id === situation.start),
  );
  return [TOPICS.slice(place), TOPICS.slice(0, place).reverse()];
}

function mixOf(situation: Situation): PathFact[] {
  const { memory, now, seed } = situation;
  const [ahead, behind] = topicsAround(situation).map(factsOf);
  const all = distinct([...behind, ...ahead]);
  const inState = (facts: readonly PathFact[], state: FactState): PathFact[] =>
    facts.filter(fact => stateOf(memory, fact) === state);
  const due = ({ id }: PathFact): number => dueness(memory.facts[id], now);
  const mostDueFirst = (facts: PathFact[]): PathFact[] => facts.sort((a, b) => due(b) - due(a));

  const weak = mostDueFirst(inState(all, 'learning'));
  const room = Math.ceil(weak.reduce((left, fact) => left - (boxOf(memory, fact) ? 0.5 : 1), MOST_IN_HAND));
  const coming = inState(ahead, 'unasked').slice(0, Math.max(0, room));
  // These are mostly right at once, so they go on a little longer, and take the room that the path has no use for.
  const checked = inState(behind, 'unasked').slice(0, Math.max(0, room + CHECKED) - coming.length);
  const known = inState(shuffled(randomAt(seed, 'review'), all), 'known');
  const review = mostDueFirst(known.filter(fact => due(fact) >= 1));
  return distinct([...coming, ...checked, ...weak.slice(0, MOST_WEAK), ...review, ...known]).slice(0, PLAN_SIZE);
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

// What a child's fact memory says about the path.
import { KNOWN_BOX } from '../../../src/engine/adaptive/memory';
import type { Memory } from '../../../src/engine/record/memory-format';
import { STAR_SHARES } from '../../../src/engine/reports/stars';
import { PATH_FACTS, STAGES, TOPICS, type PathFact, type PathTopic } from './topics';

/** How far a child is with one fact. */
export type FactState = 'known' | 'learning' | 'unasked';

/** How many of a stage's probes decide it. */
const DECIDING = 2;

/** A fact's box in a memory, or undefined when it was never asked. */
export function boxOf({ facts }: Memory, { id }: PathFact): number | undefined {
  return id in facts ? facts[id][0] : undefined;
}

/** How far a child is with one fact. */
export function stateOf(memory: Memory, fact: PathFact): FactState {
  const box = boxOf(memory, fact);
  if (box === undefined) return 'unasked';
  return box >= KNOWN_BOX ? 'known' : 'learning';
}

/** How many of some facts, or of the whole path's, are in a state. */
export function countOf(memory: Memory, state: FactState, facts: readonly PathFact[] = PATH_FACTS): number {
  return facts.filter(fact => stateOf(memory, fact) === state).length;
}

/** A topic's stars, from the share of its facts that is known. */
export function starsFor(memory: Memory, { facts }: PathTopic): number {
  const share = countOf(memory, 'known', facts) / facts.length;
  return STAR_SHARES.filter(least => share >= least).length;
}

/** Where a child is on the path: the first topic from their start on that lacks a star. */
export function currentTopic(memory: Memory, start: string | null): PathTopic | undefined {
  const place = TOPICS.findIndex(({ id }) => id === start);
  const ahead = place < 0 ? [] : [...TOPICS.slice(place), ...TOPICS.slice(0, place)];
  return ahead.find(topic => starsFor(memory, topic) < STAR_SHARES.length);
}

/** The topic at which a new child starts, or else the fact to ask next to find that out. Speed does not count. */
export function placement(memory: Memory): { readonly start: PathTopic } | { readonly probe: PathFact } {
  for (const { topics, probes } of STAGES) {
    const boxes = probes.map(probe => boxOf(memory, probe));
    if (boxes.filter(box => box === 0).length >= DECIDING) return { start: topics[0] };
    if (boxes.filter(Boolean).length < DECIDING) return { probe: probes[boxes.indexOf(undefined)] };
  }
  return { start: STAGES[STAGES.length - 1].topics[0] };
}

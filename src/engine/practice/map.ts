// The whole path as a map: four grids of facts, and every other topic.
import { factWithId, KNOWN_BOX } from '../adaptive/memory';
import { range } from '../core/numbers';
import { factId, OPERATORS, TABLE_SPAN, type Operator } from '../questions/facts';
import type { Memory } from '../record/memory-format';
import { gridsOf, tableOf, type FactGrid } from '../reports/fact-grid';
import type { FactMap, FactState, MapTopic } from '../reports/fact-map';
import type { TopicEntry } from '../topics/topic';
import { itemsOf } from './items';
import { countOf, stateOf, type ItemState } from './knowledge';
import { PATH_TOPICS } from './stages';

/** What a memory knows of the path, and beyond it. */
export interface PathMap extends FactMap {
  /** The memory's facts that the path does not have, as from a game with `remember`. */
  readonly others: readonly FactGrid[];
  /** How many facts, and topics that are learnt as a whole, are in each state. */
  readonly totals: Readonly<Record<ItemState, number>>;
}

/** The topics whose facts fill the four grids. */
const IN_GRIDS = /^(bonds-10|(add|subtract)-[12]0|(times|divide)-\d+)$/;

function gridOf(operator: Operator): FactGrid {
  const isTables = operator === 'multiply' || operator === 'divide';
  const terms = range(1, 10);
  return tableOf(
    operator,
    isTables ? { rows: range(2, 12), columns: range(...TABLE_SPAN) } : { rows: terms, columns: terms },
  );
}

function topicIn(memory: Memory, topic: TopicEntry): MapTopic {
  const items = itemsOf([topic]);
  const [known, unasked] = [countOf(memory, 'known', items), countOf(memory, 'unasked', items)];
  const total = items.length;
  const state = unasked === total ? 'unasked' : known === total ? 'known' : 'learning';
  return { topic, state, ...(topic.byHeart && { facts: { known, total } }) };
}

/** The map of a memory. */
export function mapOfMemory(memory: Memory): PathMap {
  const grids = OPERATORS.map(gridOf);
  const topics = PATH_TOPICS.filter(({ id }) => !IN_GRIDS.test(id));
  const states = new Map<string, FactState>(
    Object.entries(memory.facts).map(([id, [box]]) => [id, box >= KNOWN_BOX ? 'known' : 'learning']),
  );
  // Listing every item of the path is slow, so the grids stand for their topics.
  const ofPath = new Map([
    ...grids.flatMap(({ cells }) => cells.flat().map(factId)).map(id => [id, states.get(id)] as const),
    ...itemsOf(topics).map(item => [item.id, stateOf(memory, item)] as const),
  ]);
  const totals = { known: 0, learning: 0, unasked: 0 };
  for (const state of new Map([...ofPath, ...states]).values()) totals[(state ?? 'unasked') as ItemState]++;
  const others = [...states.keys()].filter(id => !ofPath.has(id)).map(factWithId);
  return { grids, topics: topics.map(topic => topicIn(memory, topic)), states, others: gridsOf(others, []), totals };
}

// What a map of facts and topics shows, worked out from records or read from ready-made states.
import { FACT_ID, factWithId } from '../adaptive/memory';
import { TO_LEARN } from '../adaptive/topic-memory';
import { groupBy } from '../core/group-by';
import { range } from '../core/numbers';
import { fail, ok, type Result } from '../core/result';
import { parseJson } from '../core/json';
import { isFields, oneOf } from '../core/shape';
import type { Session } from '../games/names';
import { factId, isProblem, standardFact, TABLE_SPAN, type Fact } from '../questions/facts';
import { stateOfCount, type Score } from '../questions/tally';
import type { TopicEntry } from '../topics/topic';
import { ALL_TOPICS } from '../topics/topics';
import { gridsOf, tableOf, type FactGrid } from './fact-grid';
import { skillsIn } from './skills';
import { byTopic, layoutOf } from './topic-layout';

/** Every state of a fact or a topic, in the order of a legend. */
export const FACT_STATES = ['known', 'learning', 'fluent', 'right', 'slow', 'missed', 'unasked'] as const;

/** A memory gives `known` and `learning`, and records give the rest. `right` has too few answers to be called fluent. */
export type FactState = (typeof FACT_STATES)[number];

/** Ready-made states, by a fact's id (`multiply_7_8`) or a topic's (`doubles-50`). */
export type FactStates = Readonly<Record<string, FactState>>;

/** One topic of a map. */
export interface MapTopic {
  readonly topic: TopicEntry;
  readonly state: FactState;
  /** Its answers, in a map of records. */
  readonly score?: Score;
  /** How many of its facts are known, where it is learnt by heart. */
  readonly facts?: { readonly known: number; readonly total: number };
}

/** Facts in grids, and topics. */
export interface FactMap {
  readonly grids: readonly FactGrid[];
  readonly topics: readonly MapTopic[];
  /** The state of each fact, by id. Any other is `unasked`. */
  readonly states: ReadonlyMap<string, FactState>;
}

/** How many right answers make a fact fluent. One may be a lucky guess. */
const TO_BE_FLUENT = 2;

const youngestFirst = (topics: MapTopic[]): MapTopic[] =>
  topics.sort((a, b) => ALL_TOPICS.indexOf(a.topic) - ALL_TOPICS.indexOf(b.topic));

/** The facts and topics that some records asked. */
export function mapOfRecords(sessions: readonly Session[]): FactMap {
  const counts = [...skillsIn(sessions).values()];
  const { grids, listsTopics } = layoutOf(counts, sessions);
  const topics = byTopic(listsTopics ? counts : []).map(count => ({
    topic: count.topic,
    state: stateOfCount(count, TO_LEARN),
    score: { correct: count.correct, answered: count.answered },
  }));
  const states = new Map(counts.map(count => [count.id, stateOfCount(count, TO_BE_FLUENT)]));
  return { grids, topics: youngestFirst(topics), states };
}

/** The times tables of which every fact is among some facts of one operation. */
function wholeTables(facts: readonly Fact[]): number[] {
  const [ids, [first]] = [new Set(facts.map(factId)), facts];
  if (!isProblem(first)) return [];
  const columns = range(...TABLE_SPAN);
  const rowOf = (table: number): readonly Fact[] => tableOf(first.operator, { rows: [table], columns }).cells[0];
  return range(0, Math.min(100, Math.max(...facts.flatMap(({ operands }) => operands)))).filter(table =>
    rowOf(table).every(fact => ids.has(factId(fact))),
  );
}

/** Checks {@link FactStates}, given as an object or as JSON text, and lays them out. The error names a bad entry. */
export function readFactStates(input: unknown): Result<FactMap> {
  const data = parseJson(input);
  if (!isFields(data) || Array.isArray(data)) return fail({ code: 'field', field: 'states' });
  const [facts, topics, states] = [new Map<string, Fact>(), [] as MapTopic[], new Map<string, FactState>()];
  for (const [id, state] of Object.entries(data as FactStates)) {
    const topic = ALL_TOPICS.find(each => each.id === id);
    if (!oneOf(FACT_STATES)(state) || !(topic || FACT_ID.test(id))) return fail({ code: 'field', field: id });
    if (topic) topics.push({ topic, state });
    else {
      const fact = standardFact(factWithId(id));
      facts.set(factId(fact), fact);
      states.set(factId(fact), state);
    }
  }
  const byOperator = [...groupBy([...facts.values()], ({ operator }) => operator).values()];
  const grids = byOperator.flatMap(some => gridsOf(some, [], wholeTables(some)));
  return ok({ grids, topics: youngestFirst(topics), states });
}

// How well facts and topics are known, from some of a pupil's tries or from a whole class's.
import { codedMs } from '../../../src/engine/codes/record-bits';
import { fluencyOf, stateOfCount, type Fluency } from '../../../src/engine/questions/tally';
import { isChosen } from '../../../src/engine/record/chosen';
import { weakestFirst } from '../../../src/engine/reports/analysis';
import { addTo, countOf, wholeTopicOf, type SkillCount } from '../../../src/engine/reports/skills';
import { byTopic, type TopicCount } from '../../../src/engine/reports/topic-layout';
import { cached } from '../markbook/cached';
import { outcomesOf } from './outcomes';
import { MIN_ANSWERS, PERIOD_DAYS } from './periods';
import { limitMsOf, type SlowAfter } from './slow';
import { answersOf, givenText, type Try } from './tries';

/** The answers to one fact, or to one topic that is learnt as a whole. */
export interface TimedCount extends SkillCount {
  /** The right answers that have a time, and a limit to judge it by. */
  timed: number;
  topic?: SkillCount['topic'];
  /** The day of the try that asked it. */
  readonly day: number;
}

/** The answers that count for each skill, by its id. */
export type FactCounts = ReadonlyMap<string, TimedCount>;

/** How well a fact is known. `right` is for answers without a time or with Slow turned off, which can be called neither slow nor fluent, and for one chosen answer. */
export type FactState = Fluency | 'right';

function addTimed(count: TimedCount, more: TimedCount): TimedCount {
  count.timed += more.timed;
  // A topic's line lacks the answers that came without it, so such a fact needs a cell of its own.
  count.topic = more.topic && count.topic;
  return addTo(count, more);
}

/** Two counts as a new one. A try's own counts are cached, and must not change. */
const sum = (count: TimedCount, more: TimedCount): TimedCount => addTimed({ ...count }, more);

function add(factCounts: Map<string, TimedCount>, more: TimedCount): void {
  const count = factCounts.get(more.id);
  if (count) addTimed(count, more);
  else factCounts.set(more.id, { ...more });
}

function countAnswers(tried: Try, slowAfter: SlowAfter): FactCounts {
  const counts = new Map<string, TimedCount>();
  for (const answer of answersOf(tried)) {
    const { question, correct } = answer;
    if (!question) continue;
    // Times are rounded as in a result code, so that a code and its file give the same report.
    const ms = codedMs(answer.ms ?? 0);
    const limit = limitMsOf(tried, question.fact, slowAfter);
    const counted = {
      question,
      given: givenText(answer),
      correct,
      ms,
      limitMs: limit ?? Infinity,
      isChosen: !!tried.head && isChosen(tried.head),
    };
    const timing = { timed: Number(correct && limit !== null), day: tried.day };
    add(counts, Object.assign(countOf(counted, tried.findTopic?.(question)), timing));
  }
  return counts;
}

const counters = new Map<SlowAfter, (tried: Try) => FactCounts>();

/** The answers to each skill in one try. Each of the teacher's limits has a cache of its own. */
export function countsOf(tried: Try, slowAfter: SlowAfter = null): FactCounts {
  const counter = counters.get(slowAfter) ?? cached((each: Try) => countAnswers(each, slowAfter));
  counters.set(slowAfter, counter);
  return counter(tried);
}

/** Each fact as it went in the first of some tries that asked it. A whole topic takes further tries, until it has enough answers. */
export function firstAsked(tries: readonly Try[], slowAfter: SlowAfter = null): FactCounts {
  const factCounts = new Map<string, TimedCount>();
  for (const tried of tries) {
    for (const [id, count] of countsOf(tried, slowAfter)) {
      const before = factCounts.get(id);
      if (!before) factCounts.set(id, count);
      else if (wholeTopicOf(before) && before.answered < MIN_ANSWERS) factCounts.set(id, sum(before, count));
    }
  }
  return factCounts;
}

/** The same, from the last of the tries. */
export function lastAsked(tries: readonly Try[], slowAfter: SlowAfter = null): FactCounts {
  return firstAsked([...tries].reverse(), slowAfter);
}

/** The tries that say how a skill stands, the last first, and its answers in them. */
interface Latest {
  readonly tries: Try[];
  answered: number;
  hasMiss: boolean;
}

/** For a fact, the last try that asked it. A mix asks a topic only once or twice, so that reaches back up to four weeks for more. */
function latestAsked(tries: readonly Try[]): Map<string, Latest> {
  const latest = new Map<string, Latest>();
  for (const tried of [...tries].reverse()) {
    for (const { id, topic, correct } of outcomesOf(tried)) {
      let own = latest.get(id);
      if (!own) latest.set(id, (own = { tries: [tried], answered: 0, hasMiss: false }));
      if (own.tries[own.tries.length - 1] !== tried) {
        if (!topic || own.answered >= MIN_ANSWERS || own.tries[0].day - tried.day >= PERIOD_DAYS) continue;
        own.tries.push(tried);
      }
      own.answered++;
      own.hasMiss ||= !correct;
    }
  }
  return latest;
}

/**
 * A pupil's skills, each as it went when last asked. One that was right drops out after four weeks of play.
 * One that was missed stays until they get it right.
 */
export function currentCounts(tries: readonly Try[], slowAfter: SlowAfter): FactCounts {
  const lastDay = tries.filter(({ answered }) => answered > 0).at(-1)?.day ?? 0;
  const factCounts = new Map<string, TimedCount>();
  for (const [id, { tries: own, hasMiss }] of latestAsked(tries)) {
    const isCurrent = lastDay - own[0].day < PERIOD_DAYS;
    if (!isCurrent && !hasMiss) continue;
    const count = own.map(tried => countsOf(tried, slowAfter).get(id) as TimedCount).reduce(sum);
    if (isCurrent || stateOf(count) === 'missed') factCounts.set(id, count);
  }
  return factCounts;
}

/** Several pupils' counts, added up. */
export function addedUp(allCounts: readonly FactCounts[]): FactCounts {
  const total = new Map<string, TimedCount>();
  for (const factCounts of allCounts) for (const count of factCounts.values()) add(total, count);
  return total;
}

/** The answers in each topic, the weakest first. */
export function topicsIn(...allCounts: readonly FactCounts[]): TopicCount<TimedCount>[] {
  return byTopic(
    allCounts.flatMap(factCounts => [...factCounts.values()]),
    addTimed,
  );
}

/** How well a fact is known, by the rule of `<session-analysis>`. */
export function stateOf(count: TimedCount | undefined): FactState {
  const fluency = fluencyOf(count);
  if (!count || fluency === 'missed') return fluency;
  if (count.timed === 0) return 'right';
  const speed = fluencyOf({ ...count, answered: count.timed, correct: count.timed });
  return speed === 'fluent' && stateOfCount(count) === 'right' ? 'right' : speed;
}

/** Every missed or slow skill of one pupil, the weakest first. Misses of more than four weeks before the latest follow the newer ones. */
export function weaknessesOf(factCounts: FactCounts): TimedCount[] {
  const weak = weakestFirst(factCounts.values());
  const lastDay = Math.max(...weak.map(({ day }) => day));
  const rank = (count: TimedCount): number =>
    stateOf(count) === 'missed' ? Number(lastDay - count.day >= PERIOD_DAYS) : 2;
  return weak.sort((a, b) => rank(a) - rank(b));
}

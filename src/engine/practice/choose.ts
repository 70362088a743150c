// Which question a practice asks next.
import { groupBy } from '../core/group-by';
import { range } from '../core/numbers';
import { pick, randomAt, type Random } from '../core/random';
import { factIdOf } from '../questions/fact-set';
import type { FlatQuestion } from '../questions/question';
import type { Difficulty } from '../settings/shared';
import { dealerOf } from '../topics/deal';
import { isTrivial } from '../topics/questions';
import type { TopicEntry } from '../topics/topic';
import { givesAway } from './give-away';
import { itemsOf, pathItems, type Item } from './items';
import { traceOf } from './knowledge';
import { STAGES } from './stages';
import { raterOf, type Rater, type Situation } from './worth';

/** All that the next question depends on. */
export interface Choice extends Situation {
  /** The topics that were chosen, when `level` is null. */
  readonly topics: readonly TopicEntry[] | null;
  /** The index of the last stage that may be asked. */
  readonly reach: number | null;
  /** Whether the child's level is still being looked for. */
  readonly isPlacing: boolean;
  /** The questions of this practice so far. */
  readonly asked: readonly FlatQuestion[];
  readonly seed: string;
  readonly difficulty: Difficulty;
}

/** A question, with the item that it counts towards. */
export interface Chosen {
  readonly item: Item;
  readonly question: FlatQuestion;
}

type Rule = (item: Item) => boolean;

/** An item that is missed this often rests until tomorrow. */
const MAX_MISSES = 3;
/** How many other questions come before a fact returns. */
const MIN_GAP = 3;
/** At most one question in this many is trivial, and one is from two or more years below the child's level. */
const EASY_EVERY = 10;
/** The most questions of whole topics in a row, and the most facts, so that a practice mixes the two. */
const [MAX_TOPIC_RUN, MAX_FACT_RUN] = [4, 9];
/** How many of a stage's topics bring in new items at a time. */
const OPEN_TOPICS = 3;
/** How many of a whole topic's questions are tried, to find one that is fresh and not given away. */
const MAX_DRAWS = 30;

const isTrivialItem = ({ questions: [question] }: Item): boolean => !!question && isTrivial(question);

/** Keeps the items that pass each rule in turn. A rule that would leave none is skipped. */
function narrowed(items: readonly Item[], rules: readonly Rule[]): readonly Item[] {
  return rules.reduce((left, rule) => {
    const passed = left.filter(rule);
    return passed.length > 0 ? passed : left;
  }, items);
}

/** A chosen topic that is learnt as a whole never rests, since each of its questions is new. */
function isAwake({ today, level }: Choice): Rule {
  const misses = groupBy(
    today.filter(({ correct }) => !correct),
    ({ item }) => item.id,
  );
  return ({ id, topic }) => (misses.get(id)?.length ?? 0) < MAX_MISSES || (level === null && !topic.byHeart);
}

/** Allows an item of some kind only after nine questions of this practice that were not. */
function seldom({ today, asked }: Choice, isOfKind: Rule): Rule {
  const recent = today.slice(1 - EASY_EVERY);
  const mayCome = asked.length >= EASY_EVERY - 1 && !recent.some(({ item }) => isOfKind(item));
  return item => mayCome || !isOfKind(item);
}

/** Refuses an item of some kind after `length` of them in a row. */
function notAfterRun({ today }: Choice, length: number, isOfKind: Rule): Rule {
  const isRun = today.slice(-length).filter(({ item }) => isOfKind(item)).length === length;
  return item => !isRun || !isOfKind(item);
}

const isClearOf = (earlier: readonly FlatQuestion[], question: FlatQuestion): boolean =>
  !earlier.some(first => givesAway(first, question));

/** The rules for any question, the strictest first. */
function commonRules(choice: Choice): Rule[] {
  const { today, asked, level } = choice;
  const [last] = today.slice(-1);
  const isClearOfLast =
    (count: number): Rule =>
    ({ questions }) =>
      questions.every(each => isClearOf(asked.slice(-count), each));
  return [
    isClearOfLast(1),
    seldom(choice, ({ stage }) => level !== null && STAGES[stage].year <= STAGES[level].year - 2),
    seldom(choice, isTrivialItem),
    ({ id, topic }) => !today.slice(topic.byHeart ? -MIN_GAP : -1).some(({ item }) => item.id === id),
    isClearOfLast(2),
    notAfterRun(choice, MAX_TOPIC_RUN, ({ topic }) => !topic.byHeart),
    notAfterRun(choice, MAX_FACT_RUN, ({ topic }) => !!topic.byHeart),
    // A lesson works from neighbouring facts, such as 7 × 7 for 7 × 8.
    ({ topic }) => !last || last.correct || topic !== last.item.topic,
  ];
}

/** A probe is a fact of at least middling difficulty, or a whole topic, from the stage that is being tried. */
function probe({ level, today }: Choice, items: readonly Item[], random: Random): Item {
  const probes = narrowed(items, [
    ({ stage }) => stage === level,
    ({ id }) => !today.some(({ item }) => item.id === id),
    ({ extraDifficulty }) => extraDifficulty > -0.1,
  ]);
  return pick(random, pick(random, [...groupBy(probes, ({ topic }) => topic).values()]));
}

/** New items come from the first few topics of the child's stage that have any, so a table comes before its division. */
function isInTurn({ memory, reach }: Choice, items: readonly Item[]): Rule {
  const isNew: Rule = item => item.stage === reach && !traceOf(memory, item);
  const withNew = new Set(items.filter(item => isNew(item) && !isTrivialItem(item)).map(({ topic }) => topic));
  const waiting = [...withNew].slice(OPEN_TOPICS);
  return item => !isNew(item) || !waiting.includes(item.topic);
}

/** The item with the highest rating, of those that the rules leave. The random factor keeps the order from repeating. */
function best(items: readonly Item[], rules: readonly Rule[], rate: Rater, random: Random): Item {
  const rated = items.map(item => ({ item, rating: rate(item, random(100, 125) / 100) }));
  const sorted = rated.sort((a, b) => b.rating - a.rating).map(({ item }) => item);
  // One of the first few nearly always passes, which saves trying the rules on hundreds.
  return sorted.find(item => rules.every(rule => rule(item))) ?? narrowed(sorted, rules)[0];
}

function questionOf(item: Item, { asked, seed, difficulty }: Choice, random: Random): FlatQuestion {
  if (item.topic.byHeart) return pick(random, item.questions);
  const dealer = dealerOf([item.topic], difficulty, `${seed}/${asked.length}/${random(0, 1e6)}`);
  const earlier = new Set(asked.map(factIdOf));
  const isFresh = (question: FlatQuestion): boolean =>
    !earlier.has(factIdOf(question)) && !pathItems().has(factIdOf(question)) && isClearOf(asked.slice(-2), question);
  return dealer(range(0, MAX_DRAWS).find(place => place === MAX_DRAWS || isFresh(dealer(place))) as number);
}

/** The next question. Null when all that could be asked is resting, unless `mustAsk`. */
export function chooseNext(choice: Choice, mustAsk: boolean): Chosen | null {
  const { topics, reach, isPlacing, asked, seed } = choice;
  const all = topics ? itemsOf(topics) : [...pathItems().values()].filter(({ stage }) => stage <= (reach as number));
  const awake = isAwake(choice);
  // With a fact or two left, each would follow the question that gives it away.
  const left = all.filter(awake);
  const isRestTime = left.length <= MIN_GAP && left.every(({ topic }) => topic.byHeart);
  if (isRestTime && !mustAsk) return null;
  const random = randomAt(seed, 'practice', asked.length);
  const [items, rules] = [isRestTime ? all : left, commonRules(choice)];
  const item = isPlacing
    ? probe(choice, narrowed(items, rules), random)
    : best(items, [...rules, isInTurn(choice, all)], raterOf(choice, all), random);
  return { item, question: questionOf(item, choice, random) };
}

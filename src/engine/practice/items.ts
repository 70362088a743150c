// What the path is made of: each fact of a topic that is learnt by heart, and each other topic as a whole.
import { difficultyOf } from '../adaptive/ability';
import { groupBy } from '../core/group-by';
import { factIdOf } from '../questions/fact-set';
import { typedQuestion, type FlatQuestion } from '../questions/question';
import { everyQuestion } from '../topics/questions';
import type { TopicEntry } from '../topics/topic';
import { topicOf } from '../topics/topics';
import { PATH_TOPICS, stageOf } from './stages';

/** One fact, or one topic that is learnt as a whole. */
export interface Item {
  /** Its key in the memory: the `factId`, or the topic's id. */
  readonly id: string;
  readonly topic: TopicEntry;
  /** The index of that topic's stage. */
  readonly stage: number;
  /** The ways in which the topic asks this fact, such as 3 + ? = 10 and 7 + ? = 10. A whole topic lists none. */
  readonly questions: readonly FlatQuestion[];
  /** How much harder it is than its topic's average, in the units of `difficultyOf`. */
  readonly extraDifficulty: number;
}

const BY_TOPIC = new Map<TopicEntry, readonly Item[]>();

function newItems(topic: TopicEntry): Item[] {
  const shared = { topic, stage: stageOf(topic.id) };
  if (!topic.byHeart) return [{ ...shared, id: topic.id, questions: [], extraDifficulty: 0 }];
  const facts = [...groupBy(everyQuestion(topic, 'medium'), factIdOf)];
  const mean = facts.reduce((sum, [, [fact]]) => sum + difficultyOf(fact), 0) / facts.length;
  return facts.map(([id, questions]) => ({
    ...shared,
    id,
    questions,
    extraDifficulty: difficultyOf(questions[0]) - mean,
  }));
}

/** The items of some topics. A fact that two of them share belongs to the first. */
export function itemsOf(topics: readonly TopicEntry[]): Item[] {
  for (const topic of topics) if (!BY_TOPIC.has(topic)) BY_TOPIC.set(topic, newItems(topic));
  const all = topics.flatMap(topic => BY_TOPIC.get(topic) as Item[]);
  return [...groupBy(all, ({ id }) => id).values()].map(([first]) => first);
}

let pathById: ReadonlyMap<string, Item> | undefined;

/** Every item of the path in its order, by id. */
export function pathItems(): ReadonlyMap<string, Item> {
  return (pathById ??= new Map(itemsOf(PATH_TOPICS).map(item => [item.id, item])));
}

/** The item that an answer to a question counts towards, if the path has one. */
export function itemFor(question: FlatQuestion): Item | undefined {
  return pathItems().get(factIdOf(question)) ?? pathItems().get(topicOf(typedQuestion(question))?.id ?? '');
}

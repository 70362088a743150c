import type { Sum } from '../questions/facts';
import type { FlatQuestion, Question } from '../questions/question';
import type { Difficulty } from '../settings/shared';
import { deal, everyQuestion, isTrivial, samplesOf } from './deal';
import { topicOf, topicsNamed } from './topics';

/** The settings that decide the questions of topics. */
export interface TopicChoice {
  readonly topics: readonly string[] | null;
  readonly facts: string | null;
  readonly difficulty: Difficulty;
}

/** The topics of one game. Code that only has one of these does not load the topics themselves. */
export interface Mix {
  /** The ids of those that are learnt as a whole. */
  readonly wholeIds: readonly string[];
  /** How many others there are. */
  readonly byHeartCount: number;
  /** The first questions that a seed gives: of all the topics, or of the one with an id. */
  readonly deal: (seed: string, count: number, id?: string) => FlatQuestion[];
  /** One question of each form. */
  readonly samples: () => FlatQuestion[];
  /** The questions of the topics that are learnt by heart, without the trivial ones. */
  readonly byHeart: () => FlatQuestion[];
  /** The id of the topic that a question counts towards. Undefined when it is learnt by heart. */
  readonly wholeIdOf: (question: Question<Sum>) => string | undefined;
}

/** Gives the topics that some settings choose, or null when they choose none. */
export type MixOf = (settings: TopicChoice) => Mix | null;

/** The topics that some settings choose. A teacher's own list takes their place. */
export const mixOf: MixOf = ({ topics: ids, facts, difficulty }) => {
  const topics = topicsNamed((!facts && ids) || []);
  if (topics.length === 0) return null;
  const [whole, byHeart] = [topics.filter(topic => !topic.byHeart), topics.filter(topic => topic.byHeart)];
  return {
    wholeIds: whole.map(({ id }) => id),
    byHeartCount: byHeart.length,
    deal: (seed, count, id) => deal(id ? topicsNamed([id]) : topics, difficulty, seed, count),
    samples: () => samplesOf(topics),
    byHeart: () => byHeart.flatMap(topic => everyQuestion(topic, difficulty)).filter(question => !isTrivial(question)),
    wholeIdOf: question => topicOf(question, whole)?.id,
  };
};

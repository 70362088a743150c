import type { Sum } from '../questions/facts';
import type { FlatQuestion, Question } from '../questions/question';
import type { Difficulty } from '../settings/shared';
import { dealerOf, type Dealer } from './deal';
import { everyQuestion, isTrivial, samplesOf } from './questions';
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
  /** The questions that a seed gives: of all the topics, or of the one with an id. */
  readonly dealer: (seed: string, id?: string) => Dealer;
  /** One question of each form. */
  readonly samples: () => FlatQuestion[];
  /** The questions of the topics that are learnt by heart, without the trivial ones. */
  readonly byHeart: () => FlatQuestion[];
  /** The id of the topic that a question counts towards. Undefined when it is learnt by heart. */
  readonly wholeIdOf: (question: Question<Sum>) => string | undefined;
}

/** Gives the topics that some settings choose, or null when they choose none. */
export type MixOf = (settings: TopicChoice) => Mix | null;

function newMix({ topics: ids, facts, difficulty }: TopicChoice): Mix | null {
  const topics = topicsNamed((!facts && ids) || []);
  if (topics.length === 0) return null;
  const [whole, byHeart] = [topics.filter(topic => !topic.byHeart), topics.filter(topic => topic.byHeart)];
  const dealers: Record<string, Dealer> = {};
  let questions: FlatQuestion[];
  return {
    wholeIds: whole.map(({ id }) => id),
    byHeartCount: byHeart.length,
    dealer: (seed, id) => (dealers[`${id} ${seed}`] ??= dealerOf(id ? topicsNamed([id]) : topics, difficulty, seed)),
    samples: () => samplesOf(topics),
    byHeart: () =>
      (questions ??= byHeart.flatMap(topic => everyQuestion(topic, difficulty)).filter(each => !isTrivial(each))),
    wholeIdOf: question => topicOf(question, whole)?.id,
  };
}

const MIXES = new WeakMap<TopicChoice, Mix | null>();

/**
 * The topics that some settings choose. A teacher's own list takes their place. A record's settings are frozen, so their
 * mix is cached, and an answer does not deal all the earlier questions again.
 */
export const mixOf: MixOf = settings => {
  const mix = MIXES.get(settings) ?? newMix(settings);
  if (Object.isFrozen(settings)) MIXES.set(settings, mix);
  return mix;
};

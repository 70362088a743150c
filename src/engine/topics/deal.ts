// The order in which topics' questions come. Any change to the draws changes the questions that published seeds give.
import { range } from '../core/numbers';
import { pick, randomAt, shuffled, type Random } from '../core/random';
import { factIdOf } from '../questions/fact-set';
import { isPlainFact, questionId, typedQuestion, type FlatQuestion } from '../questions/question';
import type { Difficulty } from '../settings/shared';
import { drawNumbers, type QuestionForm } from './form';
import { everyQuestion, formsAt, isTrivial, questionFor } from './questions';
import type { TopicEntry } from './topic';

/** How many draws look for a new question in a form. They all fail only when few are left. */
const MAX_DRAWS = 300;
/** At most one question in this many is trivial. */
const TRIVIAL_EVERY = 10;

/** A question, with the name of what must not repeat. */
interface Card {
  readonly question: FlatQuestion;
  readonly id: string;
}

/** 7 × 8 and 8 × 7 are one question, but 3 + ? = 10 and 7 + ? = 10 are two. */
function cardOf(question: FlatQuestion): Card {
  return { question, id: isPlainFact(question) ? factIdOf(question) : questionId(typedQuestion(question)) };
}

/** Deals the questions of one topic. */
class Pack {
  /** The ids of its questions since it was last used up. */
  private readonly dealt: string[] = [];
  private readonly forms: readonly QuestionForm[];
  /** The cards that have been worked out. A small topic draws the same few again and again. */
  private readonly cache: Record<string, Card> = {};
  /** All its cards, once drawing has failed to find a new one. */
  private all?: Card[];

  /** `asked` is shared by the topics of a game, since two tables have a fact in common. */
  constructor(
    private readonly topic: TopicEntry,
    private readonly difficulty: Difficulty,
    private readonly asked: Set<string>,
  ) {
    this.forms = formsAt(topic, difficulty);
  }

  /** The next card, out of those that `isAllowed`. */
  next(random: Random, isAllowed: (card: Card) => boolean): Card {
    const isNew = (card: Card): boolean => !this.asked.has(card.id) && isAllowed(card);
    const card = (!this.all && this.drawn(random, isNew)) || this.listed(random, isNew, isAllowed);
    this.dealt.push(card.id);
    this.asked.add(card.id);
    return card;
  }

  private drawn(random: Random, isNew: (card: Card) => boolean): Card | undefined {
    for (const form of shuffled(random, this.forms)) {
      for (let draws = 0; draws < MAX_DRAWS; draws++) {
        const numbers = drawNumbers(random, form);
        const card = numbers && (this.cache[form.template + numbers.join()] ??= cardOf(questionFor(form, numbers)));
        if (card && isNew(card)) return card;
      }
    }
    return undefined;
  }

  private listed(random: Random, isNew: (card: Card) => boolean, isAllowed: typeof isNew): Card {
    this.all ??= everyQuestion(this.topic, this.difficulty).map(cardOf);
    const left = this.all.filter(isNew);
    if (left.length > 0) return pick(random, left);
    for (const id of this.dealt.splice(0)) this.asked.delete(id);
    return pick(random, this.all.filter(isAllowed));
  }
}

/** Gives the question at a place, counted from 0. */
export type Dealer = (place: number) => FlatQuestion;

/**
 * The questions of some topics, which take turns. Nothing repeats until its topic is used up, and at most one in any ten
 * is trivial. They are worked out as far as they are wanted.
 */
export function dealerOf(topics: readonly TopicEntry[], difficulty: Difficulty, seed: string): Dealer {
  const random = randomAt(seed, 'topics');
  const asked = new Set<string>();
  const packs = topics.map(topic => new Pack(topic, difficulty, asked));
  const cards: Card[] = [];
  let turns: Pack[] = [];
  return place => {
    while (cards.length <= place) {
      if (turns.length === 0) turns = shuffled(random, packs);
      const recent = cards.slice(1 - TRIVIAL_EVERY);
      const mayBeTrivial = recent.filter(({ question }) => !isTrivial(question)).length === TRIVIAL_EVERY - 1;
      const last = recent.pop()?.id;
      cards.push(
        (turns.pop() as Pack).next(random, ({ id, question }) => id !== last && (mayBeTrivial || !isTrivial(question))),
      );
    }
    return cards[place].question;
  };
}

/** The first `count` questions of some topics. */
export function deal(
  topics: readonly TopicEntry[],
  difficulty: Difficulty,
  seed: string,
  count: number,
): FlatQuestion[] {
  return range(0, count - 1).map(dealerOf(topics, difficulty, seed));
}

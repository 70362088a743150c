// Adaptive play with topics chooses twice: first a topic, then one of its questions.
import { highest, isWithin } from '../core/numbers';
import type { Random } from '../core/random';
import { isCount, MAX_COUNT } from '../core/shape';
import type { FactSet } from '../questions/fact-set';
import type { FlatQuestion } from '../questions/question';
import type { Setup } from '../record/game';
import type { TopicTrace } from '../record/memory-format';
import type { Mix } from '../topics/mix';
import { TOP_LEVEL, type Deck, type TopicCard } from './deck';
import { dueness, EMPTY_MEMORY, KNOWN_BOX } from './memory';
import { chooseProblem, openingDeck } from './problems';
import { topicsIn } from './topic-memory';

/** The entry of the topics that are learnt by heart. Their facts have cards of their own. */
const BY_HEART = 'facts';
/** The level of a topic that is new, or known and due. */
const MIDDLE_LEVEL = 4;
/** How many levels a right answer gains. A miss loses them all. */
const GAIN = 2;

function cardOf({ topics }: Deck, id: string): TopicCard {
  const card: unknown = topics?.[id];
  const isCard =
    Array.isArray(card) && isWithin(card[0], 0, TOP_LEVEL) && isCount(card[1]) && isWithin(card[2], 0, MAX_COUNT);
  return isCard ? (card as unknown as TopicCard) : [MIDDLE_LEVEL, 0, 0];
}

const idsOf = ({ wholeIds, byHeartCount }: Mix): readonly string[] =>
  byHeartCount > 0 ? [...wholeIds, BY_HEART] : wholeIds;

/** The facts to choose from: those of a game's own set, or with topics those that are learnt by heart. */
const factsOf = (set: FactSet, mix: Mix | null): FactSet => (mix ? { ...set, listed: mix.byHeart() } : set);

function levelOf(trace: TopicTrace, now: number): number {
  if (trace[0] < KNOWN_BOX) return GAIN * trace[0];
  return dueness(trace, now) < 1 ? TOP_LEVEL : MIDDLE_LEVEL;
}

/** The deck that a game with typed answers begins with, from what is remembered of its facts and its topics. */
export function openingDeckWith(setup: Setup<unknown>, sets: readonly FactSet[], mix: Mix | null): Deck {
  const deck = openingDeck(setup, mix ? [factsOf(sets[0], mix)] : sets);
  const remembered = topicsIn(setup.memory ?? EMPTY_MEMORY).filter(([id]) => mix?.wholeIds.includes(id));
  const cards = remembered.map(([id, trace]) => [id, [levelOf(trace, Date.parse(setup.startedAt)), 0, 0]]);
  return cards.length > 0 ? { ...deck, topics: Object.fromEntries(cards) } : deck;
}

/** A deck's topics after an answer to the one with an id, or to a fact that is learnt by heart. */
export function topicsAfter(deck: Deck, mix: Mix, answered: string = BY_HEART, correct: boolean): Deck['topics'] {
  const after = (id: string): TopicCard => {
    const [level, age, asked] = cardOf(deck, id);
    return id === answered ? [correct ? Math.min(TOP_LEVEL, level + GAIN) : 0, 0, asked + 1] : [level, age + 1, asked];
  };
  return Object.fromEntries(idsOf(mix).map(id => [id, after(id)]));
}

/** The next question of a game with typed answers. A topic that was just missed comes four times as often as one that is known. */
export function chooseQuestion(random: Random, seed: string, deck: Deck, set: FactSet, mix: Mix | null): FlatQuestion {
  const id =
    mix &&
    highest(idsOf(mix), each => {
      const [level, age] = cardOf(deck, each);
      // The random factor keeps the order from repeating.
      return (
        (age + 1) * (TOP_LEVEL + 3 - level) * (each === BY_HEART ? Math.sqrt(mix.byHeartCount) : 1) * random(100, 125)
      );
    });
  if (!id || id === BY_HEART) return chooseProblem(random, factsOf(set, mix), deck);
  return mix.dealer(seed, id)(cardOf(deck, id)[2]);
}

// How each answer changes the deck.
import { clamp, highest } from '../core/numbers';
import type { Fact, Sum } from '../questions/facts';
import { ZERO_GAP } from '../questions/pool';
import type { Question } from '../questions/question';
import { isWorded } from '../questions/worded';
import type { BaseAttempt, SessionOf } from '../record/session';
import type { Mix } from '../topics/mix';
import { abilityAfter, DEFAULT_ABILITY } from './ability';
import { MAX_CARDS, NEW_DECK, MAX_AGE, UNSEEN, type AdaptivePosition, type Deck } from './deck';
import { cardIndex, readCard, writeCard, type FactCard } from './cards';
import { levelAfter, NEW_LEVEL } from './estimate';
import { paceAfter, slowness } from './pace';
import { topicsAfter } from './topic-play';

/** The credit for a right answer and for a miss. They balance at 76% right. */
const [GAIN, COST] = [4, 13];
/** The bounds of the credit. They equal about five misses below zero and three above. */
const CREDIT_SPAN = [-70, 42] as const;

/** The record of a game that can be played adaptively. A position with a `queue` belongs to a drill. */
export type AdaptiveSession<Attempt> = SessionOf<
  string,
  { readonly adaptive: boolean },
  AdaptivePosition & { readonly queue?: unknown },
  Attempt
>;

/**
 * A full deck drops the card that is best known and longest unasked. Recent cards always stay, because they show
 * whether a zero was just asked.
 */
function withinLimit(cards: FactCard[]): FactCard[] {
  const dropped =
    cards.length > MAX_CARDS &&
    highest(cards, ({ level, age }) => (age < ZERO_GAP ? 0 : Math.min(age, 100) + 20 * level));
  return cards.filter(card => card !== dropped);
}

function review(deck: Deck, fact: Fact, { correct, ms }: BaseAttempt): Deck {
  const { ability = DEFAULT_ABILITY, pace, rest } = deck;
  const cards = deck.cards.map(readCard).map(card => ({ ...card, age: card.age + Number(card.age < MAX_AGE) }));
  const index = cardIndex(cards, fact);
  const isNew = index < 0 ? rest === undefined : cards[index].age === UNSEEN;
  const level = levelAfter(cards[index]?.level ?? rest ?? NEW_LEVEL, correct, slowness(pace, fact, ms));
  cards[index < 0 ? cards.length : index] = { level, age: 0, fact };
  return {
    ...deck,
    credit: clamp(deck.credit + (correct ? GAIN : -COST), ...CREDIT_SPAN),
    cards: withinLimit(cards).map(writeCard),
    ability: isNew ? abilityAfter(ability, fact, correct, deck.cards.length) : ability,
    ...(correct && { pace: paceAfter(pace, fact, ms) }),
  };
}

/** A record's deck, after one more attempt if given. Undefined when its play is not adaptive. */
export function deckOf<Attempt extends BaseAttempt>(
  { settings, position, attempts }: AdaptiveSession<Attempt>,
  questionOf: (attempt: Attempt) => Question,
  mix: Mix | null,
  attempt?: Attempt,
): Deck | undefined {
  if (!settings.adaptive || position.queue) return undefined;
  const after = (deck: Deck, answer: Attempt): Deck => {
    const question = questionOf(answer);
    const id = mix?.wholeIdOf(question as Question<Sum>);
    // A card cannot hold words.
    const next = id || isWorded(question.fact) ? deck : review(deck, question.fact, answer);
    return mix?.wholeIds.length ? { ...next, topics: topicsAfter(deck, mix, id, answer.correct) } : next;
  };
  const deck = position.deck ?? attempts.slice(-MAX_CARDS).reduce(after, NEW_DECK);
  return attempt ? after(deck, attempt) : deck;
}

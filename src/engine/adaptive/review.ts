// How each answer changes the deck.
import { clamp, highest } from '../core/numbers';
import type { Fact } from '../questions/facts';
import { ZERO_GAP } from '../questions/pool';
import type { Question } from '../questions/question';
import type { BaseAttempt, SessionOf } from '../record/session';
import { abilityAfter, USUAL_ABILITY } from './ability';
import {
  MAX_CARDS,
  NEW_DECK,
  OLDEST,
  placeOf,
  readCard,
  UNMET,
  writeCard,
  type AdaptivePosition,
  type Deck,
  type FactCard,
} from './deck';
import { levelAfter } from './estimate';
import { paceAfter, slowness } from './pace';

/** The credit for a right answer and for a miss. They balance at 76% right. */
const [GAIN, COST] = [4, 13];
/** The bounds of the credit. About five misses can be owed, and three saved up for. */
const CREDIT_EARNED = [-70, 42] as const;

/** The record of a game that can be played adaptively. A position with a `queue` belongs to a drill. */
export type AdaptiveSession<Attempt> = SessionOf<
  string,
  { readonly adaptive: boolean },
  AdaptivePosition & { readonly queue?: unknown },
  Attempt
>;

/** A full deck drops the card that is best known and longest unasked. The latest tell whether a zero came lately. */
function withinLimit(cards: FactCard[]): FactCard[] {
  const dropped =
    cards.length > MAX_CARDS &&
    highest(cards, ({ level, age }) => (age < ZERO_GAP ? 0 : Math.min(age, 100) + 20 * level));
  return cards.filter(card => card !== dropped);
}

function review(deck: Deck, fact: Fact, { correct, ms }: BaseAttempt): Deck {
  const { ability = USUAL_ABILITY, pace, rest } = deck;
  const cards = deck.cards.map(readCard).map(card => ({ ...card, age: card.age + Number(card.age < OLDEST) }));
  const place = placeOf(cards, fact);
  const isNew = place < 0 ? rest === undefined : cards[place].age === UNMET;
  const level = levelAfter(isNew ? undefined : cards[place]?.level, correct, slowness(pace, fact, ms));
  cards[place < 0 ? cards.length : place] = { level, age: 0, fact };
  return {
    ...deck,
    credit: clamp(deck.credit + (correct ? GAIN : -COST), ...CREDIT_EARNED),
    cards: withinLimit(cards).map(writeCard),
    ability: isNew ? abilityAfter(ability, fact, correct, deck.cards.length) : ability,
    ...(correct && { pace: paceAfter(pace, fact, ms) }),
  };
}

/** A record's deck, after one more attempt if given. Undefined when its play is not adaptive. */
export function deckOf<Attempt extends BaseAttempt>(
  { settings, position, attempts }: AdaptiveSession<Attempt>,
  questionOf: (attempt: Attempt) => Question,
  attempt?: Attempt,
): Deck | undefined {
  if (!settings.adaptive || position.queue) return undefined;
  const after = (deck: Deck, answer: Attempt): Deck => review(deck, questionOf(answer).fact, answer);
  const deck = position.deck ?? attempts.slice(-MAX_CARDS).reduce(after, NEW_DECK);
  return attempt ? after(deck, attempt) : deck;
}

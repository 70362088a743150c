import { range } from '../core/numbers';
import type { Random } from '../core/random';
import type { Fact } from '../questions/facts';
import { ZERO_GAP, type Pool } from '../questions/pool';
import type { Question } from '../questions/question';
import { slowMs } from '../questions/tally';
import type { BaseAttempt, SessionOf } from '../record/session';
import { MOST_CARDS, readCard, TOP_LEVEL, writeCard, type AdaptivePosition, type Deck, type FactCard } from './deck';

/** The deck of a game with no memory. It starts with enough credit for the first miss to come back at once. */
export const NEW_DECK: Deck = { credit: 7, cards: [] };

/** For each level, how many other questions pass before a card is due. */
const GAPS = [3, 4, 8, 12, 24, 36, 64, 96, 160, 240];
/** A card below this level is weak. */
const KNOWN_LEVEL = 4;
/** From this level on, a card that is due gives way to new facts. */
const SETTLED_LEVEL = 7;
/** How many weak facts are practised at a time. */
const WEAK_AT_ONCE = 4;
/** The credit for a right answer and for a miss. Seven right answers make up for two misses, so success stays near 78%. */
const [GAIN, COST, MOST_CREDIT] = [2, 7, 21];
const OLDEST = 999;
/** How many draws may look for a fact that is not in the deck. It bounds the work, whatever the pool's size. */
const DRAWS = 24;

/** The record of a game that can be played adaptively. A position with a `queue` belongs to a drill. */
type AdaptiveSession<Attempt> = SessionOf<
  string,
  { readonly adaptive: boolean },
  AdaptivePosition & { readonly queue?: unknown },
  Attempt
>;

const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** A fact's card. `dueness` is the share of the level's gap that has passed: 0 when just asked, 1 when due. */
export function cardFor(fact: Fact, level: number, dueness: number = 0): FactCard {
  return { level, age: Math.min(OLDEST, Math.ceil(dueness * GAPS[level])), fact };
}

// 7 × 8 and 8 × 7 share a card. Swapping the operands of the other operations never gives another fact.
function placeOf(cards: readonly FactCard[], { operator, operands: [a, b] }: Fact): number {
  return cards.findIndex(({ fact }) => {
    const [x, y] = fact.operands;
    return fact.operator === operator && ((x === a && y === b) || (x === b && y === a));
  });
}

function highest<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

function levelAfter(card: FactCard | undefined, fact: Fact, { correct, ms }: BaseAttempt): number {
  const steps = ms > slowMs(fact) ? 1 : 2;
  if (!correct) return 0;
  return card ? Math.min(TOP_LEVEL, card.level + steps) : KNOWN_LEVEL * steps;
}

/** The deck after an answer. A full deck drops the card that is best known and longest unasked. */
function review(deck: Deck, fact: Fact, attempt: BaseAttempt): Deck {
  const cards = deck.cards.map(readCard).map(card => ({ ...card, age: Math.min(OLDEST, card.age + 1) }));
  const place = placeOf(cards, fact);
  cards[place < 0 ? cards.length : place] = cardFor(fact, levelAfter(cards[place], fact, attempt));
  // The most recent cards are never dropped, because they tell whether a zero operand came lately.
  const dropped =
    cards.length > MOST_CARDS && highest(cards, ({ level, age }) => (age < ZERO_GAP ? 0 : age + 20 * level));
  return {
    credit: clamp(deck.credit + (attempt.correct ? GAIN : -COST), -MOST_CREDIT, MOST_CREDIT),
    cards: cards.filter(card => card !== dropped).map(writeCard),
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
  const deck = position.deck ?? attempts.slice(-MOST_CARDS).reduce(after, NEW_DECK);
  return attempt ? after(deck, attempt) : deck;
}

/**
 * The next fact to ask. While the credit is 0 or more, it prefers a weak fact that is due, then a
 * known one that is due, then a new one. Below 0 it prefers a known fact, then an easy new one.
 */
export function choose<F extends Fact>(deck: Deck, random: Random, { allows, draw }: Pool<F>): F {
  const struggling = deck.credit < 0;
  const cards = deck.cards.map(readCard);
  const allowed = cards.filter(({ fact }) => allows(fact as F));
  const known = allowed.filter(({ level }) => level >= KNOWN_LEVEL);
  const unsettled = known.filter(({ level }) => level < SETTLED_LEVEL);
  const weak = allowed.filter(({ level }) => level < KNOWN_LEVEL);
  const practised = weak.slice(0, WEAK_AT_ONCE);

  // A card must be at least `leastAge` old, or else due. The random factor keeps the order from repeating.
  const mostDue = (from: readonly FactCard[], leastAge?: number): F | undefined => {
    const oldEnough = from.filter(({ level, age }) => age >= (leastAge ?? GAPS[level]));
    return highest(oldEnough, ({ level, age }) => (age * random(4, 8)) / GAPS[level])?.fact as F | undefined;
  };
  // No new fact is added while the player has `mostWeak` weak ones.
  const newFact = (mostWeak: number): F | undefined => {
    const unseen = range(1, weak.length < mostWeak ? DRAWS : 0)
      .map(draw)
      .filter(fact => placeOf(cards, fact) < 0);
    return struggling ? highest(unseen, fact => -Math.min(...fact.operands)) : unseen[0];
  };

  const best = struggling
    ? (mostDue(known, WEAK_AT_ONCE) ?? newFact(2 * WEAK_AT_ONCE) ?? mostDue(known, 1))
    : (mostDue(practised) ?? mostDue(unsettled) ?? newFact(WEAK_AT_ONCE));
  return best ?? mostDue([...known, ...practised], 1) ?? draw();
}

import { slowMs } from './analysis';
import { bondFact, OPERATORS, type Fact } from './facts';
import { range } from './numbers';
import { ZERO_GAP } from './race-problems';
import type { Random } from './random';
import {
  MOST_CARDS,
  type BaseAttempt,
  type BondSession,
  type Card,
  type Deck,
  type RaceSession,
  type SumAttempt,
} from './session';

/** The facts that may be asked next. */
export interface Pool<F extends Fact> {
  /** Whether the settings and the round allow a fact. */
  readonly allows: (fact: F) => boolean;
  /** Any one question that may follow the last. */
  readonly draw: () => F;
}

/** The deck of a game with no memory. Its credit lets one early miss return at once. */
export const NEW_DECK: Deck = { credit: 7, cards: [] };

const KINDS: readonly Fact['operator'][] = [...OPERATORS, 'bond'];

/** For each level, how many other questions pass before a card is due. */
const GAPS = [3, 4, 8, 12, 24, 36, 64, 96, 160, 240];
const TOP_LEVEL = 9;
/** A card below this level is weak. */
const KNOWN_LEVEL = 4;
/** From this level on, a card that is due gives way to new facts. */
const SETTLED_LEVEL = 7;
/** How many weak facts are in play at once. */
const HAND = 4;
/** Seven right answers pay for two misses, which holds success near 78%. */
const [GAIN, COST, MOST_CREDIT] = [2, 7, 21];
const OLDEST = 999;
/** How many draws may look for a fact that is not in the deck. It bounds the work, whatever the pool's size. */
const DRAWS = 24;

const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** The fact on a card, with its operands in the order last asked. */
export function factOn(card: Card): Fact {
  return { operator: KINDS[card[2]], operands: card.length > 4 ? [card[3], card[4]] : [card[3]] } as unknown as Fact;
}

/** A fact's card. `dueness` is the share of the level's gap that has passed: 0 when just asked, 1 when due. */
export function cardFor({ operator, operands }: Fact, level: number, dueness: number = 0): Card {
  return [level, Math.min(OLDEST, Math.ceil(dueness * GAPS[level])), KINDS.indexOf(operator), ...operands];
}

// 7 × 8 and 8 × 7 share a card. Swapping the operands of the other operations never gives another fact.
function placeOf(cards: readonly Card[], { operator, operands: [a, b] }: Fact): number {
  return cards.findIndex(
    card => KINDS[card[2]] === operator && ((card[3] === a && card[4] === b) || (card[3] === b && card[4] === a)),
  );
}

function highest<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

function older(card: Card): Card {
  const copy: [...Card] = [...card];
  copy[1] = Math.min(OLDEST, card[1] + 1);
  return copy;
}

function levelAfter(card: Card | undefined, fact: Fact, { correct, ms }: BaseAttempt): number {
  const steps = ms > slowMs(fact) ? 1 : 2;
  if (!correct) return 0;
  return card ? Math.min(TOP_LEVEL, card[0] + steps) : KNOWN_LEVEL * steps;
}

/** The deck after an answer. A full deck drops the card that is best known and longest unasked. */
function review(deck: Deck, fact: Fact, attempt: BaseAttempt): Deck {
  const cards = deck.cards.map(older);
  const place = placeOf(cards, fact);
  cards[place < 0 ? cards.length : place] = cardFor(fact, levelAfter(cards[place], fact, attempt));
  // The race's rules look back at the youngest cards, so those stay.
  const spare = cards.length > MOST_CARDS && highest(cards, ([level, age]) => (age < ZERO_GAP ? 0 : age + 20 * level));
  return {
    credit: clamp(deck.credit + (attempt.correct ? GAIN : -COST), -MOST_CREDIT, MOST_CREDIT),
    cards: cards.filter(card => card !== spare),
  };
}

/** A record's deck, after one more answer if given. Undefined when its play is not adaptive. */
export function deckOf(session: BondSession | RaceSession, attempt?: SumAttempt): Deck | undefined {
  const { game, settings, position, attempts } = session;
  if (!settings.adaptive || position.queue) return undefined;
  const after = (deck: Deck, answer: SumAttempt): Deck =>
    review(deck, game === 'math-game' ? bondFact(answer.expected) : answer, answer);
  const deck = position.deck ?? attempts.slice(-MOST_CARDS).reduce(after, NEW_DECK);
  return attempt ? after(deck, attempt) : deck;
}

/**
 * The next question. In credit it takes a risk: a weak fact that is due, a review, or a new fact.
 * In debt it asks what the player knows, and looks for easy facts while it has found too few.
 */
export function choose<F extends Fact>({ credit, cards }: Deck, random: Random, { allows, draw }: Pool<F>): F {
  const allowed = cards.filter(card => allows(factOn(card) as F));
  const known = allowed.filter(([level]) => level >= KNOWN_LEVEL);
  const weak = allowed.filter(([level]) => level < KNOWN_LEVEL);
  const hand = weak.slice(0, HAND);
  /** The most due of the cards that have rested so long, or for their whole gap. Chance keeps the order from repeating. */
  const take = (from: readonly Card[], rest?: number): F | undefined => {
    const rested = from.filter(([level, age]) => age >= (rest ?? GAPS[level]));
    const card = highest(rested, ([level, age]) => (age * random(4, 8)) / GAPS[level]);
    return card && (factOn(card) as F);
  };
  const explore = (mostWeak: number): F | undefined => {
    const unseen = range(1, weak.length < mostWeak ? DRAWS : 0)
      .map(draw)
      .filter(fact => placeOf(cards, fact) < 0);
    return credit < 0 ? highest(unseen, fact => -Math.min(...fact.operands)) : unseen[0];
  };
  const best =
    credit < 0
      ? (take(known, HAND) ?? explore(2 * HAND) ?? take(known, 1))
      : (take(hand) ?? take(known.filter(([level]) => level < SETTLED_LEVEL)) ?? explore(HAND));
  return best ?? take([...known, ...hand], 1) ?? draw();
}

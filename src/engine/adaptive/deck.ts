// The deck is the state of adaptive play, stored in a record's position. Cards are stored as short lists, to save
// space.
import { isWithin, type Span } from '../core/numbers';
import { fits, isCount, isFields, optional, type Shape } from '../core/shape';
import { OPERATORS, type Fact } from '../questions/facts';
import type { Pace } from '../record/memory-format';
import type { BasePosition } from '../record/session';

/**
 * One fact in adaptive play, as it is stored. `level` runs from 0 (just missed) to 9, and `age` counts
 * the questions since it was asked. `kind` is 0 to 5 for add, subtract, multiply, divide, a Puzzle Number and an
 * equation. An equation's text and answer are packed in the place of operands.
 */
export type Card = readonly [level: number, age: number, kind: number, ...operands: number[]];

/** One topic in adaptive play: its level and age, as a card has them, and how many of its questions have been asked. */
export type TopicCard = readonly [level: number, age: number, asked: number];

/** All that adaptive play chooses from, so that a game resumes without its attempts or the memory. */
export interface Deck {
  /** Right answers raise it and misses lower it. The lower it is, the safer the questions. */
  readonly credit: number;
  readonly cards: readonly Card[];
  /** The log-odds, in hundredths, that the player gets a new fact of middling difficulty right. */
  readonly ability?: number;
  /** What a slow answer is judged against. */
  readonly pace?: Pace;
  /** When the memory held more facts than a deck can, the mean level of those that were left out. */
  readonly rest?: number;
  /** With `topics`, those that are learnt as a whole, by id. The others share the entry `facts`. */
  readonly topics?: Readonly<Record<string, TopicCard>>;
}

/** The position of a game that can be played adaptively. */
export interface AdaptivePosition extends BasePosition {
  /** In adaptive play. A record without it resumes with a deck made from its last attempts. */
  readonly deck?: Deck;
}

/** The most cards in a deck. It keeps a position small enough for an LMS to store. */
export const MAX_CARDS = 80;

/** The level of a fact that is known best. */
export const TOP_LEVEL = 9;

/** The age at which a card stops ageing. Cards from an earlier game start with it. */
export const MAX_AGE = 999;

/** The age of a card whose fact has never been asked. */
export const UNSEEN = 1000;

/** The bounds of a stored ability. */
export const ABILITY_SPAN: Span = [-999, 999];

/** The deck of a game with no memory. Its low credit makes the first questions easy. */
export const NEW_DECK: Deck = { credit: -18, cards: [] };

/** The kinds of fact, by the number that stands for each in stored data. */
export const KINDS: readonly Fact['operator'][] = [...OPERATORS, 'bond', 'equation'];

function isCard(card: unknown): boolean {
  if (!Array.isArray(card)) return false;
  const [level, age, kind, ...numbers] = card;
  const operator = KINDS[kind];
  const fitsKind =
    operator === 'equation'
      ? numbers.every(number => isWithin(number, 0, 1e8))
      : operator && numbers.length === (operator === 'bond' ? 1 : 2) && numbers.every(isCount);
  return isWithin(level, 0, TOP_LEVEL) && isCount(age) && isCount(kind) && !!fitsKind;
}

const DECK_SHAPE: Shape = {
  credit: value => isWithin(value, -99, 99),
  cards: value => Array.isArray(value) && value.length <= MAX_CARDS && value.every(isCard),
  ability: optional(value => isWithin(value, ...ABILITY_SPAN)),
  pace: optional(isFields),
  rest: optional(value => isWithin(value, 0, TOP_LEVEL)),
};

/** The check of a stored position's deck, which may be missing. */
export const deckCheck = optional(value => fits(value, DECK_SHAPE));

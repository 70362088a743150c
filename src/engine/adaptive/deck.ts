// The deck is the state of adaptive play, stored in a record's position. Cards are stored as short lists, to save
// space.
import { isWithin, type Span } from '../core/numbers';
import { fits, isCount, isFields, optional, type Shape } from '../core/shape';
import { OPERATORS, type Fact } from '../questions/facts';
import type { Pace } from '../record/memory-format';
import type { BasePosition } from '../record/session';

/**
 * One fact in adaptive play, as it is stored. `level` runs from 0 (just missed) to 9, and `age` counts
 * the questions since it was asked. `kind` is 0 to 4 for add, subtract, multiply, divide and a Puzzle Number.
 */
export type Card = readonly [level: number, age: number, kind: number, ...operands: number[]];

/** A card with names for its numbers. */
export interface FactCard {
  /** How well the fact is known, from 0 (just missed) to {@link TOP_LEVEL}. */
  readonly level: number;
  /** How many questions have come since it was asked, up to {@link MAX_AGE}, or else {@link UNSEEN}. */
  readonly age: number;
  /** The fact, with its operands in the order last asked. */
  readonly fact: Fact;
}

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
export const KINDS: readonly Fact['operator'][] = [...OPERATORS, 'bond'];

/** Names the numbers of a stored card. */
export function readCard([level, age, kind, ...operands]: Card): FactCard {
  return { level, age, fact: { operator: KINDS[kind], operands } as unknown as Fact };
}

/** A card as it is stored. */
export function writeCard({ level, age, fact }: FactCard): Card {
  return [level, age, KINDS.indexOf(fact.operator), ...fact.operands];
}

/** The index of a fact's card, or -1. 7 × 8 and 8 × 7 share a card. */
export function cardIndex(cards: readonly FactCard[], { operator, operands: [a, b] }: Fact): number {
  return cards.findIndex(({ fact }) => {
    const [x, y] = fact.operands;
    return fact.operator === operator && ((x === a && y === b) || (x === b && y === a));
  });
}

/** The fact that was asked last, or undefined before the first answer. */
export function lastAsked({ cards }: Deck): Fact | undefined {
  return cards.map(readCard).find(({ age }) => age === 0)?.fact;
}

function isCard(card: unknown): boolean {
  if (!Array.isArray(card) || !card.every(isCount)) return false;
  const { level, fact } = readCard(card as unknown as Card);
  const operandCount = fact.operator === 'bond' ? 1 : 2;
  return level <= TOP_LEVEL && KINDS.includes(fact.operator) && fact.operands.length === operandCount;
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

import { equation, factId, type Fact } from '../questions/facts';
import { packText, unpackText } from '../questions/plain-symbols';
import { KINDS, type Card, type Deck } from './deck';

/** A card with names for its numbers. */
export interface FactCard {
  /** How well the fact is known, from 0 (just missed) to `TOP_LEVEL`. */
  readonly level: number;
  /** How many questions have come since it was asked, up to `MAX_AGE`, or else `UNSEEN`. */
  readonly age: number;
  /** The fact, with its operands in the order last asked. */
  readonly fact: Fact;
}

/** Names the numbers of a stored card. */
export function readCard([level, age, kind, ...operands]: Card): FactCard {
  const operator = KINDS[kind];
  const [text, answer] = operator === 'equation' ? unpackText(operands).split('_') : [];
  return {
    level,
    age,
    fact: operator === 'equation' ? equation(text, answer) : ({ operator, operands } as unknown as Fact),
  };
}

/** A card as it is stored. */
export function writeCard({ level, age, fact }: FactCard): Card {
  const numbers = fact.operator === 'equation' ? packText(`${fact.text}_${fact.answer}`) : fact.operands;
  return [level, age, KINDS.indexOf(fact.operator), ...numbers];
}

/** The index of a fact's card, or -1. 7 × 8 and 8 × 7 share a card. */
export function cardIndex(cards: readonly FactCard[], wanted: Fact): number {
  const [a, b] = wanted.operands;
  return cards.findIndex(({ fact }) => {
    if (fact.operator !== wanted.operator) return false;
    const [x, y] = fact.operands;
    return fact.operator === 'equation'
      ? factId(fact) === factId(wanted)
      : (x === a && y === b) || (x === b && y === a);
  });
}

/** The fact that was asked last, or undefined before the first answer. */
export function lastAsked({ cards }: Deck): Fact | undefined {
  return cards.map(readCard).find(({ age }) => age === 0)?.fact;
}

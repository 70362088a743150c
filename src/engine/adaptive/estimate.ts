// What the chooser expects of each fact. The constants were tuned with `npm run bench:adaptive -- --tuning`.
import type { Fact } from '../questions/facts';
import { firstOdds, logistic, DEFAULT_ABILITY } from './ability';
import { MAX_AGE, TOP_LEVEL, UNSEEN, type Deck } from './deck';
import { type FactCard } from './cards';

/** Any answer can be mistyped. Without this cap, the one safest fact would be asked over and over. */
const MAX_CHANCE = 0.93;
/** An answer stays in mind for about this many questions. */
const FRESH_FOR = 30;

/** The level of a fact that has never been asked. */
export const NEW_LEVEL = 3;

/** The expected result of asking a fact. Both run from 0 to 1. */
interface Estimate {
  /** The chance of a right answer. */
  readonly chance: number;
  /** How much there is to gain. */
  readonly worth: number;
}

/** A card's level after an answer, where `slow` runs from 0 to 1. One right answer does not take a new fact to the top. */
export function levelAfter(level: number, correct: boolean, slow: number): number {
  return correct ? Math.min(TOP_LEVEL, Math.round(level + 3 - 2 * slow)) : 0;
}

/** The estimate for a fact, with its card if the deck has one. A few answers prove little, so difficulty always counts. */
export function estimateFor(
  { ability = DEFAULT_ABILITY, rest }: Pick<Deck, 'ability' | 'rest'>,
  card: Partial<FactCard> & { fact: Fact },
): Estimate {
  const { fact, level = rest ?? NEW_LEVEL, age = rest === undefined ? UNSEEN : MAX_AGE } = card;
  const odds = firstOdds(ability, fact);
  const learnt = logistic(age === UNSEEN ? odds : 0.5 * level + 0.35 * odds - 0.7);
  // A fact that was asked lately may be right without being learnt, and asking it again teaches little.
  const fresh = Math.exp(-((age / FRESH_FOR) ** 2));
  // High odds count for less. Otherwise a shaky easy fact would always lose to hard ones that are known.
  const ease = Math.min(odds, 1.5 + odds / 4);
  return {
    chance: Math.min(MAX_CHANCE, learnt + (1 - learnt) * fresh * (level === 0 ? 0.4 : 1)),
    worth: logistic(-0.35 * level - 0.65 * ease) * (1 - 0.9 * fresh),
  };
}

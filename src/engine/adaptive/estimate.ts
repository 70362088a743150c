// What the chooser expects of each fact. The constants were tuned with `npm run bench:adaptive -- --tuning`.
import { clamp } from '../core/numbers';
import type { Fact } from '../questions/facts';
import { firstOdds, logistic, DEFAULT_ABILITY } from './ability';
import { MAX_AGE, TOP_LEVEL, UNSEEN, type Deck } from './deck';
import { type FactCard } from './cards';

/** Any answer can be mistyped. Without this cap, the one safest fact would be asked over and over. */
const MAX_CHANCE = 0.93;
/** The short-term effect of an answer decays by about two thirds over this many questions. */
const FRESH_FOR = 55;

/** The expected result of asking a fact. Both run from 0 to 1. */
interface Estimate {
  /** The chance of a right answer. */
  readonly chance: number;
  /** How much there is to gain. */
  readonly worth: number;
}

/**
 * A card's level after an answer, where `slow` runs from 0 to 1. A fact that is right first time gets a high level, so
 * it is rarely asked.
 */
export function levelAfter(level: number | undefined, correct: boolean, slow: number): number {
  if (!correct) return 0;
  return Math.round(level === undefined ? TOP_LEVEL - 3 * slow : Math.min(TOP_LEVEL, level + 4 - 2 * slow));
}

/**
 * The level that is expected of a fact before it is asked. It is above that of a fact which was really missed, and
 * below the top, so that every fact gets its turn.
 */
export function expectedLevel(ability: number, fact: Fact): number {
  return clamp(firstOdds(ability, fact) + 2, 2, 6);
}

const worthAt = (level: number): number => logistic((1.5 - level) / 2.6);

/** The estimate for a fact, with its card if the deck has one. */
export function estimateFor(
  { ability = DEFAULT_ABILITY, rest }: Deck,
  card: Partial<FactCard> & { fact: Fact },
): Estimate {
  const { fact, level = rest, age = MAX_AGE } = card;
  const odds = firstOdds(ability, fact);
  if (level === undefined || age === UNSEEN) {
    return { chance: Math.min(MAX_CHANCE, logistic(odds)), worth: worthAt(expectedLevel(ability, fact)) };
  }
  const learnt = logistic(0.45 * level - 1);
  // A fact that was asked lately may be right without being learnt, and asking it again teaches less.
  const fresh = Math.exp(-age / FRESH_FOR);
  return {
    chance: Math.min(MAX_CHANCE, learnt + (1 - learnt) * fresh * (level === 0 ? 0.5 : 1)),
    worth: worthAt(level + 0.1 * odds) * (level >= TOP_LEVEL - 1 ? 1 - 0.6 * fresh : 1),
  };
}

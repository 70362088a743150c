// What the chooser expects of each fact. The constants were tuned with `npm run bench:adaptive -- --tuning`.
import { clamp } from '../core/numbers';
import type { Fact } from '../questions/facts';
import { firstOdds, logistic, USUAL_ABILITY } from './ability';
import { OLDEST, TOP_LEVEL, UNMET, type Deck, type FactCard } from './deck';

/** Anyone can slip. Without this ceiling, the one safest fact would be asked over and over. */
const BEST_CHANCE = 0.93;
/** How many questions it takes for about two thirds of an answer's freshness to go. */
const FRESH_FOR = 55;

/** What asking a fact would bring. Both run from 0 to 1. */
interface Outlook {
  /** The chance of a right answer. */
  readonly chance: number;
  /** How much there is to gain. */
  readonly worth: number;
}

/** A card's level after an answer, where `slow` runs from 0 to 1. A fact that is right at once is passed over. */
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

/** The outlook for a fact, with its card if the deck has one. */
export function outlookFor({ ability = USUAL_ABILITY, rest }: Deck, card: Partial<FactCard> & { fact: Fact }): Outlook {
  const { fact, level = rest, age = OLDEST } = card;
  const odds = firstOdds(ability, fact);
  if (level === undefined || age === UNMET) {
    return { chance: Math.min(BEST_CHANCE, logistic(odds)), worth: worthAt(expectedLevel(ability, fact)) };
  }
  const learnt = logistic(0.45 * level - 1);
  // A fact that was asked lately may be right without being learnt, and asking it again teaches less.
  const fresh = Math.exp(-age / FRESH_FOR);
  return {
    chance: Math.min(BEST_CHANCE, learnt + (1 - learnt) * fresh * (level === 0 ? 0.5 : 1)),
    worth: worthAt(level + 0.1 * odds) * (level >= TOP_LEVEL - 1 ? 1 - 0.6 * fresh : 1),
  };
}

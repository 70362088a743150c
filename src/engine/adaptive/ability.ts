// Before a fact is asked, its chance comes from the player's ability and the fact's difficulty.
// Ability is the log-odds of getting a fact of difficulty 1 right, in hundredths.
import { clamp } from '../core/numbers';
import { commutes, partsOf, type Fact } from '../questions/facts';
import { ABILITY_SPAN } from './deck';

/** The ability assumed for a new player. Most children get most facts right. */
export const DEFAULT_ABILITY = 180;

/** The log-odds that one step of difficulty costs. */
const STEEPNESS = 1.9;

/** Nothing is known of an equation until it is asked, so each counts as about 6 × 7. */
const EQUATION_DIFFICULTY = 1.6;

/** Converts log-odds to a probability. */
export function logistic(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}

/**
 * How hard a fact is for most children, from 0 to 2.6. A fact with 0, 1 or 10 follows a rule. The others get harder
 * as their numbers grow, and are easier with a five or with two equal numbers.
 */
export function difficultyOf(fact: Fact): number {
  const [number] = fact.operands;
  if (fact.operator === 'bond') return bySize((number / 2) ** 2);
  if (fact.operator === 'equation') return EQUATION_DIFFICULTY;
  const parts = partsOf(fact);
  const [x, y] = parts;
  const inverse = commutes(fact.operator) ? 0 : 0.2;
  if (parts.some(part => part <= 1 || part === 10)) return inverse;
  return inverse + bySize(x * y) - (parts.includes(5) ? 0.42 : 0) - (x === y ? 0.15 : 0);
}

function bySize(product: number): number {
  return clamp(0.44 * Math.log(product), 0, 2.4);
}

/** The log-odds that a player gets a fact right when it is first asked. */
export function firstOdds(ability: number, fact: Fact): number {
  return ability / 100 - STEEPNESS * (difficultyOf(fact) - 1);
}

const toStoredAbility = (ability: number): number => Math.round(clamp(ability, ...ABILITY_SPAN));

/** The ability after a fact's first answer. A surprise moves it most, and less as more facts have been seen. */
export function abilityAfter(ability: number, fact: Fact, correct: boolean, factsSeen: number): number {
  const surprise = Number(correct) - logistic(firstOdds(ability, fact));
  return toStoredAbility(ability + (500 * surprise) / (10 + Math.min(20, factsSeen)));
}

/** The ability of a player who gets `right` of some facts right. With no facts, it is about {@link DEFAULT_ABILITY}. */
export function abilityFrom(facts: readonly Fact[], right: number): number {
  const cost = facts.reduce((sum, fact) => sum - firstOdds(0, fact), 0);
  return toStoredAbility(100 * (Math.log((right + 3) / (facts.length - right + 0.5)) + cost / (facts.length + 3)));
}

import type { Span } from '../../core/numbers';
import { OPERATORS, type Operator } from '../../questions/facts';
import type { RaceSettings } from './settings';

/** The numbers that a level of the race draws from. */
export interface Level {
  /** A sum; a difference and its subtrahend. */
  readonly terms: Span;
  /** Factors; a divisor and its quotient. */
  readonly factors: Span;
  /** The highest product that is asked. */
  readonly topProduct: number;
}

/** How much of a round is left: the first, middle or last third. */
export type Urgency = 'calm' | 'steady' | 'urgent';

const LEVELS: readonly Level[] = [
  { terms: [0, 10], factors: [0, 6], topProduct: 10 },
  { terms: [2, 15], factors: [2, 9], topProduct: Infinity },
  { terms: [5, 15], factors: [4, 11], topProduct: Infinity },
  { terms: [7, 30], factors: [6, 15], topProduct: Infinity },
];

const PLUS_MINUS: readonly Operator[] = ['add', 'subtract'];

/** The length of a round in milliseconds, with the player's extra time, or null when untimed. */
export function roundMs({ roundSeconds, timeFactor }: RaceSettings): number | null {
  return roundSeconds === 'off' || timeFactor === 'off' ? null : roundSeconds * timeFactor * 1000;
}

/** The level of a round. */
export function levelOf({ difficulty }: RaceSettings, round: number): Level {
  const firstRounds = { easy: [1], medium: [1, 8, 13, 20], hard: [1, 1, 1, 8] }[difficulty];
  return LEVELS[firstRounds.filter(first => round >= first).length - 1];
}

/** The operations that a round mixes. */
export function operatorsOf(settings: RaceSettings, round: number): readonly Operator[] {
  const { operations, tables, sums, difficulty } = settings;
  if (operations) return operations;
  if (tables) return sums ? [...PLUS_MINUS, 'multiply'] : ['multiply'];
  if (sums || difficulty === 'easy') return PLUS_MINUS;
  if (roundMs(settings) === null || round > 6) return OPERATORS;
  if (round <= 4) return [OPERATORS[round - 1]];
  return round === 5 ? PLUS_MINUS : ['multiply', 'divide'];
}

/** Which third of the round the timer shows: for 30 seconds, 30–20, 19–11 and 10–0. */
export function urgencyOf(secondsLeft: number, fullMs: number): Urgency {
  if (secondsLeft * 3000 >= fullMs * 2) return 'calm';
  return secondsLeft * 3000 > fullMs ? 'steady' : 'urgent';
}

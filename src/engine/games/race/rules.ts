import { range } from '../../core/numbers';
import { OPERATORS, type Operator } from '../../questions/facts';
import { LEVELS, PLUS_MINUS, factSetOf, type Listed, type FactSet } from '../../questions/fact-set';
import { timeLimitMs } from '../../settings/time-limit';
import type { RaceSettings } from './settings';

/** The length of a round in milliseconds, with the player's extra time, or null when untimed. */
export function roundMs({ roundSeconds, timeFactor }: RaceSettings): number | null {
  return timeLimitMs(roundSeconds, timeFactor);
}

/** The operations of a round when the teacher has chosen no facts. */
function defaultOperators(settings: RaceSettings, round: number): readonly Operator[] {
  if (settings.difficulty === 'easy') return PLUS_MINUS;
  if (roundMs(settings) === null || round > 6) return OPERATORS;
  if (round <= 4) return [OPERATORS[round - 1]];
  return round === 5 ? PLUS_MINUS : ['multiply', 'divide'];
}

/** The problems that a round may ask. */
export function factsOfRound(settings: RaceSettings, round: number, listed: Listed): FactSet {
  const firstRounds = { easy: [1], medium: [1, 8, 13, 20], hard: [1, 1, 1, 8] }[settings.difficulty];
  const level = LEVELS[firstRounds.filter(first => round >= first).length - 1];
  return factSetOf(settings, level, defaultOperators(settings, round), listed);
}

/** The set of each round that a race can have. */
export function factsOfRounds(settings: RaceSettings, listed: Listed): FactSet[] {
  return range(1, roundMs(settings) === null ? 1 : settings.rounds).map(round => factsOfRound(settings, round, listed));
}

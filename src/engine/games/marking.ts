import type { LmsRules } from '../definition/game-parts';
import type { Marking } from '../record/game-result';
import { BOND_LMS, BOND_MARKING } from './bonds/results';
import { MYSTERY_LMS } from './mystery/results';
import type { GameName, Session, SessionFor } from './names';
import { QUIZ_LMS, QUIZ_MARKING } from './quiz/results';
import { RACE_LMS, RACE_MARKING } from './race/results';

const MARKINGS = {
  'math-game': BOND_MARKING,
  'math-quiz': QUIZ_MARKING,
  'mathmatic-race': RACE_MARKING,
  'mystery-number': null,
} satisfies { [Name in GameName]: Marking<SessionFor<Name>> | null };

/** The name of a game that has a mark. */
export type MarkedGame = { [Name in GameName]: (typeof MARKINGS)[Name] extends null ? never : Name }[GameName];

const LMS_RULES: { readonly [Name in GameName]: LmsRules<SessionFor<Name>> } = {
  'math-game': BOND_LMS,
  'math-quiz': QUIZ_LMS,
  'mathmatic-race': RACE_LMS,
  'mystery-number': MYSTERY_LMS,
};

/** How a game is marked, or null when it has no mark. */
export function markingFor(game: GameName): Marking<Session> | null {
  return MARKINGS[game] as Marking<Session> | null;
}

/** How a game behaves in an LMS. */
export function lmsRulesFor(game: GameName): LmsRules<Session> {
  return LMS_RULES[game] as LmsRules<Session>;
}

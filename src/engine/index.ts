/**
 * The rules, records and analysis of the games, as pure functions over plain data.
 *
 * @packageDocumentation
 */
export { bondScores, factOf, factsToPractise, fluencyOf, paceOf, tallyOf } from './analysis';
export type { FactCount, Fluency, Stretch, Tally } from './analysis';
export { puzzleSpan, topButton, workingPair } from './bond-rules';
export { bondGame, type BondMove, type BondState } from './bonds';
export { applySteps, TRICK_LIMITS, undoSteps, type Undone } from './chain';
export { factGrids, type FactGrid } from './fact-grid';
export { factId, solve, type Fact, type Operator, type Problem } from './facts';
export type { CommonMove, Game, GameState, Setup } from './game';
export { EMPTY_MEMORY, memorise, readMemory, type Memory, type Trace } from './memory';
export { mysteryGame, playableDifficulties, type MysteryMove, type MysteryState } from './mystery';
export type { Span } from './numbers';
export type { OperationName, Step } from './operations';
export { msLeftAt, nextDeadline, raceGame, type RaceMove, type RacePhase, type RaceState } from './race';
export { readSession } from './read-session';
export type { Setting, Size } from './readers';
export type { Accepts, EngineError, Result } from './result';
export { latestSessions, scoreOf, SESSION_FORMAT, SESSION_VERSION } from './session';
export type {
  Attempt,
  BondSession,
  BondSettings,
  Card,
  Deck,
  Difficulty,
  GameName,
  MysteryAttempt,
  MysterySession,
  MysterySettings,
  Outcome,
  RaceSession,
  RaceSettings,
  Score,
  Session,
  SumAttempt,
  TimeFactor,
} from './session';
export { attributeName, ELEMENT_SETTINGS, readSettings, type RawSettings, type SettingsTable } from './settings';
export { readTypedNumber } from './typed-number';

/**
 * The rules, records and analysis of the games, as pure functions over plain data.
 *
 * @packageDocumentation
 */
import type { Session } from './games/names';
import type { GameState as StateOf } from './record/game';

export type { Span } from './core/numbers';
export type { Accepts, BadEntry, EngineError, Result } from './core/result';

export { factId, solve, type Equation, type Fact, type Operator, type Problem, type Sum } from './questions/facts';
export { answerText, questionText } from './questions/question-text';
export { readQuestion } from './questions/notation/read-question';
export { answerTo, type Asked, type Question } from './questions/question';
export type { Picture, Strategy, StrategyName } from './questions/strategy';
export { fluencyOf, type FactCount, type Fluency, type Score, type Tally } from './questions/tally';
export { readTypedNumber } from './questions/typed-number';

export { attributeName, readSettings, type RawSettings, type SettingsTable } from './settings/read-settings';
export type { Setting, Size } from './settings/readers';
export type { Difficulty } from './settings/shared';
export type { TimeFactor } from './settings/extra-time';

export { strategyFor } from './topics/lessons/strategy-for';
export { TOPICS } from './topics/public-topics';
export type { Topic } from './topics/topic';

export type { CommonMove, Game, Setup } from './record/game';
export type { GameResult } from './record/game-result';
export type { Memory, Pace, TopicTrace, Trace } from './record/memory-format';
export { latestSessions } from './record/shown-sessions';
export { scoreOf, SESSION_FORMAT, SESSION_VERSION, type Outcome } from './record/session';
export type { SumAttempt } from './record/sum-attempt';

export type { Card, Deck, TopicCard } from './adaptive/deck';
export { EMPTY_MEMORY, memorise, readMemory } from './adaptive/memory';

export { bondGame } from './games/bonds/game';
export { bondScores } from './games/bonds/analysis';
export type { BondMove, BondState } from './games/bonds/moves';
export type { BondSession } from './games/bonds/record';
export { puzzleSpan, topButton, workingPair } from './games/bonds/rules';
export type { BondSettings } from './games/bonds/settings';

export { applySteps, TRICK_LIMITS, undoSteps, type Undone } from './games/mystery/chain';
export { mysteryGame, type MysteryMove, type MysteryState } from './games/mystery/moves';
export type { OperationName, Step } from './games/mystery/operations';
export type { MysteryAttempt, MysterySession } from './games/mystery/record';
export type { MysterySettings } from './games/mystery/settings';
export { playableDifficulties } from './games/mystery/settings-check';

export { quizGame, quizQuestions } from './games/quiz/game';
export type { QuizMove, QuizPhase, QuizState } from './games/quiz/moves';
export type { QuizQuestion } from './games/quiz/questions';
export type { QuizSession } from './games/quiz/record';
export type { QuizSettings } from './games/quiz/settings';

export { raceGame } from './games/race/game';
export { withBest } from './games/race/own-best';
export { msLeftAt, nextDeadline, type RaceMove, type RacePhase, type RaceState } from './games/race/moves';
export type { RaceSession } from './games/race/record';
export type { RaceSettings } from './games/race/settings';

export type { Attempt, GameName, Session } from './games/names';

export { factOf, factsToPractise, paceOf, tallyOf, type Stretch } from './reports/analysis';
export { ELEMENT_SETTINGS } from './reports/element-settings';
export type { FactGrid } from './reports/fact-grid';
export { resultOf, type ResultOptions } from './reports/marks';
export { memoriseAnswer } from './reports/memorise-answer';
export { readSession } from './reports/read-session';
export type { TitledSession } from './reports/title';
export { factGrids } from './reports/topic-layout';

export { practiceGame, type PracticeGame, type PracticeMove } from './practice/moves';
export type { Place } from './practice/place';
export type { PracticeSession } from './practice/record';
export type { PracticePlan, PracticeState } from './practice/state';

export { RESULT_CODE_VERSION } from './codes/parts';
export { findResultCodes, readResultCode, type FoundCode } from './codes/read-code';
export { writeResultCode, writeResultCodeParts } from './codes/write-code';

export type { XapiActivity, XapiAgent, XapiStatement } from './xapi/format';
export { xapiStatements, type XapiOptions } from './xapi/statements';

/** What every game's state holds: the frozen record, and the time up to which it counts. */
export type GameState<S extends Session = Session> = StateOf<S>;

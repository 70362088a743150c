import type { Score } from '../questions/tally';
import type { Outcome } from './outcomes';

/** The `format` of every session record. */
export const SESSION_FORMAT = 'math-game-session';

/** The newest record version that this release reads, and the one that it writes. */
export const SESSION_VERSION = 1;

/** What every attempt holds. */
export interface BaseAttempt {
  readonly given: number;
  readonly correct: boolean;
  /** Milliseconds that the question was on screen. */
  readonly ms: number;
  /** Present when nothing was typed. The attempt is then a miss, and `given` is a number other than the answer. */
  readonly blank?: true;
}

/** What every position holds. */
export interface BasePosition {
  /** Which question is open, from 0. The race counts within the round. */
  readonly index: number;
  /** Milliseconds spent on the open question so far. */
  readonly ms: number;
}

/** The fields of a session record. Readers preserve unknown ones. */
export interface SessionOf<Game extends string, Settings, Position, Attempt> {
  readonly format: typeof SESSION_FORMAT;
  readonly version: number;
  readonly id: string;
  readonly game: Game;
  readonly seed: string;
  readonly settings: Settings;
  readonly player?: string;
  /** When the game began, in ISO 8601. */
  readonly startedAt: string;
  /** Milliseconds of play, without pauses, countdowns and breaks. */
  readonly activeMs: number;
  /** Rises with every change. Of two records with one `id`, the higher revision wins. */
  readonly revision: number;
  readonly outcome: Outcome;
  readonly position: Position;
  readonly attempts: readonly Attempt[];
  /** Answers that came before `attempts` and were dropped to save space. */
  readonly earlier?: Score;
  /** For a drill of mistakes, the `id` of the game that it practises. A drill is never graded. */
  readonly practiceOf?: string;
  /** How often the race was paused while a problem was on screen. */
  readonly pauses?: number;
}

/** What the record of every game has, for code that works with any game. */
export type BaseSession = SessionOf<string, object, BasePosition, BaseAttempt>;

/** How many answers a record holds and how many are right, counting those that it dropped. */
export function scoreOf({ attempts, earlier }: BaseSession): Score {
  let correct = earlier?.correct ?? 0;
  for (const attempt of attempts) if (attempt.correct) correct++;
  return { answered: (earlier?.answered ?? 0) + attempts.length, correct };
}

/** How many of a game's set `questions` were never reached, because the player stopped it. */
export function unansweredIn({ outcome, practiceOf, settings, position }: BaseSession): number {
  const { questions } = settings as { questions?: number | null };
  return outcome === 'ended' && questions && !practiceOf ? Math.max(0, questions - position.index) : 0;
}

/** The score that a player is shown. Questions that were set and never reached count, as they do in the mark. */
export function shownScoreOf(session: BaseSession): Score {
  const { answered, correct } = scoreOf(session);
  return { answered: answered && answered + unansweredIn(session), correct };
}

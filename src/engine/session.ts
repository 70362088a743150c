import type { Operator, Problem } from './facts';
import type { Span } from './numbers';
import type { OperationName, Step } from './operations';

/** The `format` of every session record. */
export const SESSION_FORMAT = 'math-game-session';

/** The newest record version that this release reads, and the one that it writes. */
export const SESSION_VERSION = 1;

/** The difficulties, easiest first. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

/** How hard a game is. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Every value of a record's `outcome`. */
export const OUTCOMES = ['playing', 'ended', 'finished', 'won', 'lost'] as const;

/** How a game stands: running, stopped by the player, played through, or a race won or lost. */
export type Outcome = (typeof OUTCOMES)[number];

/** The screens of one trick. */
export const STAGES = ['choose', 'steps', 'answer', 'revealed', 'cancelled'] as const;

/** The rules that the race and `<math-game>` share. */
export interface PracticeSettings {
  readonly difficulty: Difficulty;
  readonly adaptive: boolean;
  readonly remember: boolean;
}

/** The rules of `<math-game>`. */
export interface BondSettings extends PracticeSettings {
  readonly doubles: boolean;
  /** How many puzzles to ask, or null to play until End Game. */
  readonly questions: number | null;
}

/** The player's choice of time: as set, half as long again, twice as long, or no timer. */
export type TimeFactor = 1 | 1.5 | 2 | 'off';

/** The rules of `<mathmatic-race>`. Null means that the difficulty decides. */
export interface RaceSettings extends PracticeSettings {
  readonly target: number;
  readonly rounds: number;
  readonly roundSeconds: number | 'off';
  readonly operations: readonly Operator[] | null;
  readonly tables: readonly number[] | null;
  readonly sums: Span | null;
  readonly locked: boolean;
  readonly timeFactor: TimeFactor;
}

/** The rules of `<mystery-number>`. */
export interface MysterySettings {
  /** Null lets the player choose before each trick. */
  readonly difficulty: Difficulty | null;
  /** Null uses the difficulty's own list. */
  readonly operations: readonly OperationName[] | null;
}

/** What every attempt holds. */
export interface BaseAttempt {
  readonly given: number;
  readonly correct: boolean;
  /** Milliseconds that the question was on show. */
  readonly ms: number;
}

/** One answer in the race, or one pair of picks in `<math-game>`. */
export interface SumAttempt extends BaseAttempt, Problem {
  /** The right answer, or the Puzzle Number. */
  readonly expected: number;
  /** The race's round. */
  readonly round?: number;
}

/** One result typed into the trick. */
export interface MysteryAttempt extends BaseAttempt {
  readonly difficulty: Difficulty;
  readonly steps: readonly Step[];
  /** The number thought of, or null when no number in the range gives the result. */
  readonly revealed: number | null;
}

/** What every position holds. */
export interface BasePosition {
  /** Which question is open, from 0. The race counts within the round. */
  readonly index: number;
  /** Milliseconds spent on the open question so far. */
  readonly ms: number;
}

/**
 * One fact in adaptive play. `level` runs from 0 (just missed) to 9, and `age` counts the questions
 * since it was asked. `kind` is 0 to 4 for add, subtract, multiply, divide and a Puzzle Number.
 */
export type Card = readonly [level: number, age: number, kind: number, ...operands: number[]];

/** The most cards in a deck. It keeps a position small enough for an LMS to store. */
export const MOST_CARDS = 80;

/** All that adaptive play chooses from, so that a game resumes without its attempts or the memory. */
export interface Deck {
  /** Right answers raise it and misses lower it. Below 0, weak and new facts wait. */
  readonly credit: number;
  readonly cards: readonly Card[];
}

/** What the positions of the race and `<math-game>` share. */
export interface PracticePosition extends BasePosition {
  /** In adaptive play. A record without it resumes with a deck made from its last attempts. */
  readonly deck?: Deck;
}

/** Where a `<math-game>` stands. */
export interface BondPosition extends PracticePosition {
  /** The first pick, while the second is awaited. */
  readonly pick: number | null;
  /** In a drill, the Puzzle Numbers still to get right. */
  readonly queue?: readonly number[];
}

/** Where a race stands. */
export interface RacePosition extends PracticePosition {
  readonly round: number;
  /** Time left in the round: 0 when it is over, null when it is untimed. */
  readonly msLeft: number | null;
  /** In a drill, the problems still to get right. */
  readonly queue?: readonly Problem[];
}

/** Where a `<mystery-number>` stands. */
export interface MysteryPosition extends BasePosition {
  readonly stage: (typeof STAGES)[number];
  /** The open trick's difficulty, or null while it is not chosen. */
  readonly difficulty: Difficulty | null;
  /** The card on show: 0 is "Think of a number", then one for each step. */
  readonly step: number;
  /** The result last typed for the open trick. */
  readonly given: number | null;
}

/** A count of answers. */
export interface Score {
  readonly answered: number;
  readonly correct: number;
}

/** The fields of a session record. Readers keep any others that they find. */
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
  /** How often the race was paused while a problem was on show. */
  readonly pauses?: number;
}

/** The record of a `<math-game>`. */
export type BondSession = SessionOf<'math-game', BondSettings, BondPosition, SumAttempt>;

/** The record of a `<mathmatic-race>`. */
export type RaceSession = SessionOf<'mathmatic-race', RaceSettings, RacePosition, SumAttempt>;

/** The record of a `<mystery-number>`. */
export type MysterySession = SessionOf<'mystery-number', MysterySettings, MysteryPosition, MysteryAttempt>;

/** The record of any game: plain JSON, from which analysis, resume and reports are all made. */
export type Session = BondSession | RaceSession | MysterySession;

/** A game's name, which is also its tag. */
export type GameName = Session['game'];

/** One answer in any game. */
export type Attempt = SumAttempt | MysteryAttempt;

/** How many answers a record holds and how many are right, counting those that it dropped. */
export function scoreOf({ attempts, earlier }: Session): Score {
  let correct = earlier?.correct ?? 0;
  for (const attempt of attempts) if (attempt.correct) correct++;
  return { answered: (earlier?.answered ?? 0) + attempts.length, correct };
}

/** One record for each `id`: the one with the highest revision, in order of first appearance. */
export function latestSessions<S extends Session>(sessions: Iterable<S>): S[] {
  const byId = new Map<string, S>();
  for (const session of sessions) {
    if (session.revision > (byId.get(session.id)?.revision ?? -1)) byId.set(session.id, session);
  }
  return [...byId.values()];
}

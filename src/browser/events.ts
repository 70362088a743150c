import type { BoardState } from '../engine/board/state';
import type { Attempt, Session } from '../engine/games/names';
import type { GameResult } from '../engine/record/game-result';

/** The detail of `math-start`, `math-progress`, `math-end` and `math-again`. */
export interface SessionDetail {
  /** The record so far. It is frozen. */
  readonly session: Session;
  /** The mark so far, and whether the game is complete and has passed. In a drill, that of the game being practised. */
  readonly result: GameResult;
}

/** The detail of `math-answer`. */
export interface AnswerDetail extends SessionDetail {
  /** The answer just given, which is also the record's last attempt. */
  readonly attempt: Attempt;
}

/** The detail of `math-hand-in` and `math-erase`. */
export interface ResultsDetail {
  /** The records that the pupil has handed in, or erased. */
  readonly sessions: readonly Session[];
}

/** The detail of `math-download`. */
export interface DownloadDetail {
  /** The records in the file. */
  readonly sessions: readonly Session[];
  readonly fileName: string;
}

/** The detail of `math-turn`. */
export interface TurnDetail {
  /** Where the board has got to, which its `restore` takes. */
  readonly state: BoardState;
}

/** The detail of `math-screen`. */
export interface ScreenDetail {
  /** What `<math-practice>` shows. Later releases may add screens. */
  readonly screen: 'names' | 'new-name' | 'animal' | 'home' | 'practice' | 'done' | 'map' | 'hand-in' | 'grown-ups';
  /** Whose screen it is, or null when no child is chosen. */
  readonly player: string | null;
  /** Whether a reload would interrupt nothing and lose nothing. */
  readonly isIdle: boolean;
}

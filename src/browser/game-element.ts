import type { GameName, Session } from '../engine/games/names';
import type { MessageTable } from '../locales/loaded-languages';
import type { MemoryStore } from './memory-store';

/** During a drill, a game's element has the record of the original game under this key. It is not public. */
export const DRILL_PARENT: unique symbol = Symbol.for('math-game-elements/practised');

/** The SCORM bridge puts its {@link LmsGrading} on a game's element under this key. It is not public. */
export const LMS_GRADING: unique symbol = Symbol.for('math-game-elements/lms');

/** How the SCORM bridge grades a game. */
export interface LmsGrading {
  /** The script's `data-pass-mark`, which wins over the game's own. It is NaN when it cannot be read. */
  readonly passMark: number | null;
  /** Whether the bridge tells the pupil their mark, so that the game need not. */
  readonly showsMark: boolean;
}

/** A game's element, as a script outside it sees it. */
export interface GameElement extends HTMLElement {
  readonly localName: GameName;
  readonly strings?: MessageTable;
  memoryStore?: MemoryStore | null;
  readonly passMark?: unknown;
  [LMS_GRADING]?: LmsGrading;
  readonly [DRILL_PARENT]?: Session | null;
  start(): Promise<void>;
  getSession(): Promise<Session | null>;
  restore(session: Session): Promise<void>;
}

import type { GameName, Session } from '../engine/games/names';
import type { MessageTable } from '../locales/loaded-languages';
import type { MemoryStore } from './memory-store';

/** During a drill, a game's element has the record of the original game under this key. It is not public. */
export const DRILL_PARENT: unique symbol = Symbol.for('math-game-elements/practised');

/** A game's element, as a script outside it sees it. */
export interface GameElement extends HTMLElement {
  readonly localName: GameName;
  readonly strings?: MessageTable;
  memoryStore?: MemoryStore | null;
  readonly [DRILL_PARENT]?: Session | null;
  start(): Promise<void>;
  getSession(): Promise<Session | null>;
  restore(session: Session): Promise<void>;
}

/** The events with which a game announces its record. */
export const GAME_EVENTS = ['math-start', 'math-answer', 'math-progress', 'math-end'];

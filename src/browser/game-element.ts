import type { GameName, Session } from '../engine/games/names';
import type { Table } from '../locales/loaded-languages';
import type { MemoryStore } from './memory-store';

/** The key under which a game's element holds the game that its drill practises. It is no part of the public surface. */
export const PRACTISED: unique symbol = Symbol.for('math-game-elements/practised');

/** A game's element, as a script outside it sees it. */
export interface GameElement extends HTMLElement {
  readonly localName: GameName;
  readonly strings?: Table;
  memoryStore?: MemoryStore | null;
  readonly [PRACTISED]?: Session | null;
  start(): Promise<void>;
  getSession(): Promise<Session | null>;
  restore(session: Session): Promise<void>;
}

/** The events with which a game announces its record. */
export const GAME_EVENTS = ['math-start', 'math-answer', 'math-progress', 'math-end'];

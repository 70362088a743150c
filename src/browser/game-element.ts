import type { GameName, Session } from '../engine/games/lookup';
import type { Table } from '../locales/loaded-languages';

/** A game's element, as a script outside it sees it. */
export interface GameElement extends HTMLElement {
  readonly localName: GameName;
  readonly strings?: Table;
  start(): Promise<void>;
  getSession(): Promise<Session | null>;
  restore(session: Session): Promise<void>;
}

/** The events with which a game announces its record. */
export const GAME_EVENTS = ['math-start', 'math-answer', 'math-progress', 'math-end'];

import type { Game, GameState } from '../../engine/record/game';
import type { FactMemory, RememberingElement } from './fact-memory';

/** What a game's element loads for `adaptive` and `remember`. */
export interface AdaptiveModule<State extends GameState, Move> {
  /** The game's moves, with adaptive play. */
  readonly game: Game<State, Move>;
  readonly createMemory: (element: RememberingElement) => FactMemory;
}

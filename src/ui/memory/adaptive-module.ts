import type { Game, GameState } from '../../engine/record/game';
import type { FactMemory, RememberingElement } from './fact-memory';

/** What a game's element loads for `adaptive` and `remember`. */
export interface AdaptiveModule<State extends GameState, Move> {
  /** Adds adaptive play to the game's moves. */
  adapt(game: Game<State, Move>): Game<State, Move>;
  readonly createMemory: (element: RememberingElement) => FactMemory;
}

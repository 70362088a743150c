import type { Activity, SettingError } from '../shared/activity';
import type { PlayerGame } from './player-game';
import type { PlayerWords } from './words';

/** What the page shows under its header. */
export type PlayerScreen =
  | { readonly name: 'loading' }
  | { readonly name: 'bad-link'; readonly errors: readonly SettingError[] }
  | { readonly name: 'same-player'; readonly player: string }
  | { readonly name: 'ask-name'; readonly suggestion: string; readonly refused?: 'empty' | 'too-long' }
  | { readonly name: 'game'; readonly game: PlayerGame; readonly notResumed?: boolean; readonly warning?: boolean };

/** All that the player page is drawn from. */
export interface PlayerState {
  readonly activity: Activity;
  readonly words: PlayerWords;
  readonly screen: PlayerScreen;
  /** The files that failed to load, and are being tried again. */
  readonly missingFiles: readonly string[];
}

/** What a player can do on the page, outside the game. */
export interface PlayerActions {
  /** Asks for another name. */
  askName(): void;
  /** Opens the game for a typed name, or says what is wrong with the name. */
  giveName(typed: string): void;
  /** Opens a player's game, and carries on from their stored progress. */
  play(player: string): void;
  /** Closes the warning about an unsaved result. */
  closeWarning(): void;
}

import type { GameResult, StorageFault } from '../../src/storage/progress/result';
import type { Activity } from '../shared/activity';
import type { NameQuestion, NameError } from '../../src/browser/typed-name';
import type { LinkFault } from '../shared/read-link';
import type { PlayerGame } from '../shared/player-game';
import type { PlayerTranslator } from './translator';

/** What the page shows under its header. */
export type PlayerScreen =
  | { readonly name: 'loading' }
  | { readonly name: 'bad-link'; readonly errors: readonly LinkFault[] }
  | ({ readonly name: 'ask-name' } & NameQuestion)
  | { readonly name: 'same-player'; readonly asked: string }
  | { readonly name: 'known-name'; readonly asked: string; readonly last: GameResult }
  | { readonly name: 'carry-on'; readonly player: string; readonly last: GameResult }
  | { readonly name: 'game'; readonly player: string; readonly game: PlayerGame }
  | { readonly name: 'hand-in'; readonly player: string; readonly element: HTMLElement | null };

/** All that the player page is drawn from. */
export interface PlayerState {
  readonly activity: Activity;
  readonly i18n: PlayerTranslator;
  readonly screen: PlayerScreen;
  /** The files that failed to load, and are being tried again. */
  readonly missingFiles: readonly string[];
  readonly faults: readonly StorageFault[];
}

/** What a player can do on the page, outside the game. */
export interface PlayerActions {
  /** Asks for another name. A running game stays saved. */
  askName(suggestion?: string, error?: NameError): void;
  /** Continues with a typed name, or says what is wrong with it. */
  giveName(typed: string): void;
  /** Opens a player's game, and resumes where they left off. */
  play(player: string): void;
  /** Erases a player's game, and opens a new one. */
  startOver(player: string, last: GameResult): void;
  /** Opens the code of the result with an id, or else the player's list of results. */
  handIn(player: string, id?: string): void;
  /** Offers a player's results as a file. */
  saveFile(player: string): void;
  /** Whether a player has any result to list. */
  hasResults(player: string): boolean;
}

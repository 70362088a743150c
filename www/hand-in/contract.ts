// The interface between a page and the hand-in screen, which is a separate script that loads during play.
import type { ResultStore } from '../../src/storage/progress/result';

/** The screen's script. */
export const HAND_IN_FILE = 'hand-in.js';

/** The player page's script for the device's results. */
export const STORAGE_FILE = 'play-storage.js';

/** The scripts that the player page needs only with `ask-name`. */
export const NAMED_PLAY_FILES = [STORAGE_FILE, HAND_IN_FILE];

/** What the page gives the screen. */
export interface HandInHost {
  readonly player: string;
  readonly lang: string | null;
  /** A store that has already loaded the player's results. */
  readonly store: ResultStore;
  /** Leaves the screen, for the same pupil. */
  back(): void;
  /** Leaves the screen, for another pupil. */
  nextPupil(): void;
}

/** What the screen opens on: the code of one result, that of all which wait to be handed in, or only the list. */
export type FirstShown = { readonly id: string } | 'waiting' | 'list';

/** Makes the screen. */
export type MakeHandIn = (host: HandInHost, first: FirstShown) => HTMLElement;

/** Where the script puts its one function. */
export const handInScript = globalThis as { mathGameHandIn?: MakeHandIn };

// What a page and the hand-in screen know of each other. The screen is a script of its own, which loads during play.
import type { Session } from '../../src/engine/games/lookup';

/** The screen's script. */
export const HAND_IN_FILE = 'hand-in.js';

/** The scripts that the player page needs only with `ask-name`. */
export const NAMED_PLAY_FILES = [HAND_IN_FILE];

/** How long a pupil's results stay on a device after they last changed. */
export const KEPT_DAYS = 60;

/** One of a pupil's results. */
export interface OwnResult {
  readonly session: Session;
  /** The title of its activity. */
  readonly title: string | null;
  /** Whether the pupil has said that their teacher has it. */
  readonly handedIn: boolean;
}

/** Whether a result is over, and not yet handed in. */
export function isWaiting({ session, handedIn }: OwnResult): boolean {
  return !handedIn && session.outcome !== 'playing';
}

/** What the page gives the screen. */
export interface HandInHost<Result extends OwnResult = OwnResult> {
  readonly player: string;
  readonly lang: string | null;
  /** The pupil's results, newest first. */
  results(): readonly Result[];
  /** Whether the results outlast the page. */
  areKept(): boolean;
  markHandedIn(result: Result): void;
  erase(result: Result): void;
  /** Leaves the screen, for the same pupil. */
  back(): void;
  /** Leaves the screen, for another pupil. */
  nextPupil(): void;
}

/** Makes the screen, which opens on the code of the results with some ids, or on the list when there are none. */
export type MakeHandIn = (host: HandInHost, ids: readonly string[]) => HTMLElement;

/** Where the script puts its one function. */
export const handInScript = globalThis as { mathGameHandIn?: MakeHandIn };

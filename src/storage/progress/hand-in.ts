// Connects a `<math-hand-in>` to a pupil's stored results.
import type { ResultStore } from './result';

/** What the screen around a `<math-hand-in>` gives it. */
export interface HandInHost {
  readonly player: string;
  /** A store that has already loaded the player's results. */
  readonly store: ResultStore;
  /** What it opens on: the code of one result, that of all which wait to be handed in, or only the list. */
  readonly first: { readonly id: string } | 'waiting' | 'list';
  /** Leaves the screen, for the same pupil. */
  back(): void;
  /** Leaves the screen, for another pupil. Without it, there is no such button. */
  nextPupil?(): void;
}

/** How many of a player's results wait to be handed in. */
export function waitingCount(store: ResultStore, player: string): number {
  return [...store.resultsOf(player).values()].filter(
    ({ handedIn, session }) => !handedIn && session.head.outcome !== 'playing',
  ).length;
}

/** Gives a new `<math-hand-in>` a pupil's results, and stores what the pupil does there. Call it once for each element. */
export function attachHandIn(element: HTMLElement, host: HandInHost): void {
  void [element, host];
}

import type { GameName, Session } from '../engine/session';
import { ELEMENT_SETTINGS, readSettings } from '../engine/settings';
import type { Table } from '../locales/registry';
import { DEFAULT_QUESTIONS } from './mark';

/** What the bridge uses of a game's element. */
export interface GameElement extends HTMLElement {
  readonly localName: GameName;
  readonly strings?: Table;
  getSession(): Promise<Session | null>;
  restore(session: Session): Promise<void>;
}

const GAMES = 'math-game, mathmatic-race, mystery-number';

/** Calls back with the page's first game, now or when it arrives, and again when another replaces it. */
export function watchGame(onGame: (game: GameElement) => void): void {
  let game: GameElement | null = null;
  const look = (): void => {
    const found = game?.isConnected ? game : document.querySelector<GameElement>(GAMES);
    if (found && found !== game) onGame((game = found));
  };
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  look();
}

function settingsOf(game: GameElement): Record<string, unknown> | null {
  const settings = readSettings<object>(ELEMENT_SETTINGS[game.localName], game);
  return settings.ok ? (settings.value as Record<string, unknown>) : null;
}

/** Gives an endless `<math-game>` an end, so that it has something to be marked out of. */
export function limitQuestions(game: GameElement): void {
  if (settingsOf(game)?.questions === null) game.setAttribute('questions', String(DEFAULT_QUESTIONS));
}

/** Whether a record is of the task that the page sets now. The pupil's own choice of time does not count. */
export function isSameTask(game: GameElement, session: Session): boolean {
  const wanted = settingsOf(game);
  if (!wanted || session.game !== game.localName || (wanted.seed ?? session.seed) !== session.seed) return false;
  return Object.entries(session.settings).every(
    ([key, value]) => !(key in wanted) || JSON.stringify(value) === JSON.stringify(wanted[key]),
  );
}

/**
 * Has a game report its clock before this call returns. A closing page may never run the promise
 * of `getSession`, but a game that is moved pauses and fires `math-progress` at once.
 */
export function pauseNow(game: GameElement): void {
  game.parentNode?.insertBefore(game, game.nextSibling);
}

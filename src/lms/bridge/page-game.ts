import type { GameElement } from '../../browser/game-element';
import { questionsInside, rulesToAsk } from '../../browser/quiz-questions';
import { lmsRulesFor } from '../../engine/games/marking';
import type { Session } from '../../engine/games/names';
import { GAME_NAMES } from '../../engine/games/all-names';
import { settingsFor } from '../../engine/games/settings';
import { ANY_LIST } from '../../engine/settings/any-list';
import { attributeName, readSettings } from '../../engine/settings/read-settings';
import { attributesIn } from '../../engine/settings/roles';
import { withList } from './suspend-data/hashed-list';

/** Calls back with the page's first game, now or when it arrives, and again when another replaces it. */
export function watchGame(onGame: (game: GameElement) => void): void {
  let game: GameElement | null = null;
  const check = (): void => {
    const found = game?.isConnected ? game : document.querySelector<GameElement>(GAME_NAMES.join());
    if (found && found !== game) onGame((game = found));
  };
  new MutationObserver(check).observe(document, { childList: true, subtree: true });
  check();
}

function settingsOf(game: GameElement): Record<string, unknown> | null {
  // A record holds a list in its stored form, so the page's list must be read to be compared with it.
  const table = ANY_LIST.checking(attributesIn(settingsFor(game.localName)));
  const given = Object.fromEntries(Object.keys(table).map(key => [key, game[key as keyof GameElement]]));
  const questions = 'order' in table ? questionsInside(game) : [];
  const own = questions.length > 0 && rulesToAsk(questions);
  const settings = readSettings<object>(table, { ...given, ...(own && own.ok && own.value) });
  return settings.ok ? (settings.value as Record<string, unknown>) : null;
}

/** Settles when the page's HTML has been read, and with it any questions inside the game. */
export async function whenParsed(): Promise<void> {
  if (document.readyState === 'loading') await new Promise(resolve => addEventListener('DOMContentLoaded', resolve));
}

/** Gives each rule that has no value the game's LMS default. An endless game gets a length to be marked out of. */
export function fillUnsetRules(game: GameElement): void {
  const settings = settingsOf(game);
  for (const [key, value] of Object.entries(lmsRulesFor(game.localName).defaults)) {
    if (settings?.[key] === null) game.setAttribute(attributeName(key), String(value));
  }
}

/** The record to resume, or null when the page sets another task now. The pupil's own choice of time does not count. */
export function resumableRecord(game: GameElement, saved: Session): Session | null {
  const wanted = settingsOf(game);
  const session = wanted && withList(saved, wanted.facts);
  if (!session || session.game !== game.localName || (wanted.seed ?? session.seed) !== session.seed) return null;
  const isSameTask = Object.entries(session.settings).every(
    ([key, value]) => !(key in wanted) || JSON.stringify(value) === JSON.stringify(wanted[key]),
  );
  return isSameTask ? session : null;
}

/**
 * Makes a game fire `math-progress` synchronously, by moving it in the DOM, which pauses it. `getSession` is no use
 * here, because a closing page may never settle its promise.
 */
export function pauseNow(game: GameElement): void {
  game.parentNode?.insertBefore(game, game.nextSibling);
}

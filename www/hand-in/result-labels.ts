// How the player page and the hand-in screen both name a result.
import { TITLE_KEYS, type TitleKey } from '../../src/engine/games/names';
import type { Translator } from '../../src/locales/translator';
import type { GameResult } from '../../src/storage/progress/result';

/** What a result is called: the teacher's title, or else the game's. */
export function nameOfResult({ text }: Translator<TitleKey>, { title, session }: GameResult): string {
  return title ?? text(TITLE_KEYS[session.game]);
}

/** A date and a time of day in a language. */
export function writeTime(lang: string, time: number | string): string {
  return new Date(time).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' });
}

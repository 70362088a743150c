import { en } from '../../src/locales/en';
import { GAME_TITLES } from '../../src/locales/game-titles';
import { wordsFor } from '../../src/locales/words';
import type { Activity } from '../shared/activity';
import { load } from '../shared/dom';
import { extraFiles } from '../shared/site-files';

const loads = new Map<string, Promise<boolean>>();

/** Loads an activity's language, once, so that {@link titleOf} can name the game in it. */
export function loadLanguage({ lang }: Activity): Promise<unknown> {
  const files = extraFiles({ lang, theme: null });
  for (const file of files) if (!loads.has(file)) loads.set(file, load(file));
  return Promise.all(files.map(file => loads.get(file)));
}

/** The activity's title, or else its game's. */
export function titleOf({ title, game, lang }: Activity): string {
  return title ?? wordsFor(en, lang ?? 'en').text(GAME_TITLES[game]);
}

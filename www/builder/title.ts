import { TITLE_KEYS } from '../../src/engine/games/names';
import { enShared } from '../../src/locales/english/shared';
import { translatorFor } from '../../src/locales/translator';
import type { Activity } from '../shared/activity';
import { loadFile } from '../shared/load-file';
import { extraFiles } from '../shared/site-files';

/** Loads an activity's language, unless it is there already, so that {@link titleOf} can name the game in it. */
export async function loadLanguage({ lang }: Activity): Promise<void> {
  if (translatorFor(enShared, lang ?? 'en').lang !== 'en') return;
  await Promise.all(extraFiles({ lang, theme: null }).map(file => loadFile(file)));
}

/** The activity's title, or else its game's. */
export function titleOf({ title, game, lang }: Activity): string {
  return title ?? translatorFor(enShared, lang ?? 'en').text(TITLE_KEYS[game]);
}

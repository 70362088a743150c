// What the kit holds, read from the source folders.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from './root.js';

/** The names of a folder's files of one kind, without their extension. */
export const namesIn = (folder, extension) =>
  readdirSync(join(ROOT, folder))
    .filter(file => file.endsWith(extension))
    .map(file => basename(file, extension));

function tagAndFolder({ name: folder }) {
  const moves = readFileSync(join(ROOT, 'src/engine/games', folder, 'moves.ts'), 'utf8');
  return [/ name: '([a-z-]+)',/.exec(moves)[1], folder];
}

const folders = readdirSync(join(ROOT, 'src/engine/games'), { withFileTypes: true }).filter(each => each.isDirectory());

/** The folder of each game in `src/engine/games`, by its tag. */
export const GAME_FOLDERS = Object.fromEntries(folders.map(tagAndFolder));

/** The tags of the games. */
export const GAMES = Object.keys(GAME_FOLDERS).sort();

/** The tags of the elements in `math-game-elements.js`. */
export const CORE_TAGS = [...GAMES, 'math-board', 'math-question', 'math-worksheet', 'session-analysis'].sort();

/** The tags of all elements, which are also their folders, modules and scripts. */
export const TAGS = [...CORE_TAGS, 'math-fact-map', 'math-hand-in', 'math-practice'].sort();

/** The languages beside English. */
export const LANGUAGES = namesIn('src/locales/languages', '.ts').filter(lang => lang !== 'en');

/** The example themes. */
export const THEMES = namesIn('src/themes', '.css');

/** The constants that `www/shared/site-files.ts` expects from the bundler. */
export const SITE_CONSTANTS = {
  SITE_GAMES: JSON.stringify(GAMES),
  SITE_LANGUAGES: JSON.stringify(LANGUAGES),
  SITE_THEMES: JSON.stringify(THEMES),
};

import { GAME_NAMES } from '../../src/engine/games/names';
import { activityOf, errorsIn, GAME_SETTING, gameIn, settingsOf } from '../shared/activity';
import { allFaults } from '../shared/bad-link-script';
import { FileLoader } from '../shared/file-loader';
import { loadFile } from '../shared/load-file';
import { readLink, type LinkFault } from '../shared/read-link';
import { canLoadModules, extraFiles, gameFile, isStyleSheet, lazyFile, playerTextsFile } from '../shared/site-files';
import { ActivityStore } from './activity-store';
import { reportHeight } from './frame-height';
import { PlayerPage } from './player-page';

const NO_GAME: LinkFault = { code: 'setting', setting: 'game', accepts: GAME_SETTING.accepts };

/** The first use of `Intl` is slow on an old tablet. Doing it while the game's script downloads costs no time. */
function warmUpIntl(lang: string): void {
  new Intl.NumberFormat(lang).format(1);
  new Intl.PluralRules(lang).select(1);
}

/** Loads the lazy form of a script where it can, and gives whether it did. Otherwise the single file takes its place. */
async function loadLazily(file: string): Promise<boolean> {
  return canLoadModules() && !isStyleSheet(file) && loadFile(lazyFile(file), 'module');
}

async function loadGame(game: string, loader: FileLoader): Promise<void> {
  const isDefined = (): boolean => customElements.get(game) !== undefined;
  if (!isDefined()) await loadLazily(gameFile(game));
  await loader.required(gameFile(game), isDefined);
}

async function loadExtra(file: string, loader: FileLoader): Promise<void> {
  if (!(await loadLazily(file))) await loader.optional(file);
}

async function open(main: HTMLElement): Promise<void> {
  // An offline file and the builder's preview carry their own query and files.
  const { query: builtIn, preview } = main.dataset;
  const query = builtIn ?? location.search + location.hash;
  const named = gameIn(query);
  // Without a game, the language and theme are still read, so that the message can use them.
  const game = named ?? GAME_NAMES[0];
  const settings = { game: GAME_SETTING, ...settingsOf(game) };
  const { params, cut, suspects } = readLink(query, settings);
  // A cut takes the link's language first, so the message is in the device's.
  const activity = activityOf(game, cut ? { lang: navigator.language, ...params } : params);
  const errors = cut ? [cut] : named ? errorsIn(game, params) : [NO_GAME];
  // A link with no query at all was most likely cut before it.
  if (!location.search && !builtIn) errors.unshift({ code: 'cut' });

  const page = new PlayerPage(main, activity, new ActivityStore(activity, preview === undefined));
  reportHeight(main);
  const loader = new FileLoader(missing => page.showMissing(missing));
  const loading = Promise.all([
    allFaults(errors, builtIn ? [] : suspects, settings, loader),
    errors.length === 0 && loadGame(game, loader),
    ...(builtIn === undefined ? extraFiles(activity, playerTextsFile).map(file => loadExtra(file, loader)) : []),
  ]);
  warmUpIntl(activity.lang ?? 'en');
  const [faults] = await loading;
  if (faults.length > 0) page.refuse(faults);
  else page.open(loader);
}

const main = document.querySelector('main') as HTMLElement;
// `fallback.ts` looks for this mark.
main.dataset.started = '';
void open(main);

import { GAME_NAMES } from '../../src/engine/games/lookup';
import { activityOf, errorsIn, GAME_SETTING, gameIn, settingsOf, type SettingError } from '../shared/activity';
import { FileLoader } from '../shared/file-loader';
import { readQuery } from '../shared/query';
import { extraFiles, gameFile, playerTextsFile } from '../shared/site-files';
import { ActivityStore } from './activity-store';
import { reportHeight } from './frame-height';
import { PlayerPage } from './player-page';

const NO_GAME: SettingError = { code: 'setting', setting: 'game', accepts: GAME_SETTING.accepts };

/** The first use of `Intl` is slow on an old tablet. Doing it while the game's script downloads costs no time. */
function warmUpIntl(lang: string): void {
  new Intl.NumberFormat(lang).format(1);
  new Intl.PluralRules(lang).select(1);
}

async function open(main: HTMLElement): Promise<void> {
  // An offline file and the builder's preview carry their own query and files.
  const { query: builtIn, preview } = main.dataset;
  const query = builtIn ?? location.search;
  const named = gameIn(query);
  // Without a game, the language and theme are still read, so that the message can use them.
  const game = named ?? GAME_NAMES[0];
  const params = readQuery(query, Object.keys(settingsOf(game)));
  const activity = activityOf(game, params);
  const errors = named ? errorsIn(game, params) : [NO_GAME];

  const page = new PlayerPage(main, activity, new ActivityStore(activity, preview === undefined));
  reportHeight(main);
  const loader = new FileLoader(missing => page.showMissing(missing));
  const loading = Promise.all([
    errors.length === 0 && loader.required(gameFile(game), () => customElements.get(game) !== undefined),
    ...(builtIn === undefined ? extraFiles(activity, playerTextsFile).map(file => loader.optional(file)) : []),
  ]);
  warmUpIntl(activity.lang ?? 'en');
  await loading;
  if (errors.length > 0) page.refuse(errors);
  else page.open(loader);
}

const main = document.querySelector('main') as HTMLElement;
// `fallback.ts` looks for this mark.
main.dataset.started = '';
void open(main);

import { needsChecks, readAddress } from '../shared/activity-address';
import { allFaults } from '../shared/bad-link-script';
import { FileLoader } from '../shared/file-loader';
import { libraries } from '../shared/libraries';
import { loadGame, loadLazily } from '../shared/load-game';
import { CHECKS_FILE, extraFiles, playerTextsFile } from '../shared/site-files';
import { ActivityStore } from './activity-store';
import { reportHeight } from './frame-height';
import { PlayerPage } from './player-page';

/** The first use of `Intl` is slow on an old tablet. Doing it while the game's script downloads costs no time. */
function warmUpIntl(lang: string): void {
  new Intl.NumberFormat(lang).format(1);
  new Intl.PluralRules(lang).select(1);
}

async function loadExtra(file: string, loader: FileLoader): Promise<void> {
  if (!(await loadLazily(file))) await loader.optional(file);
}

async function open(main: HTMLElement): Promise<void> {
  // An offline file and the builder's preview carry their own query and files. The builder has checked their settings.
  const { query: builtIn, preview } = main.dataset;
  const query = builtIn ?? location.search + location.hash;
  let address = readAddress(query);
  const { activity: first } = address;

  const page = new PlayerPage(main, first);
  reportHeight(main);
  const loader = new FileLoader(missing => page.showMissing(missing));
  const extras = builtIn ? [] : extraFiles(first, playerTextsFile);
  const gameLoaded = address.errors.length === 0 && loadGame(first.game, loader);
  const extrasLoaded = Promise.all(extras.map(file => loadExtra(file, loader)));
  if (!builtIn && needsChecks(address)) {
    await loader.required(CHECKS_FILE, () => 'checks' in libraries);
    address = readAddress(query);
  }
  const { activity, settings, suspects, errors } = address;
  // A link with no query at all was most likely cut before it.
  if (!location.search && !builtIn) errors.unshift({ code: 'cut' });
  const checking = allFaults(errors, builtIn ? [] : suspects, settings, loader);
  warmUpIntl(activity.lang ?? 'en');
  const [faults] = await Promise.all([checking, extrasLoaded]);
  if (faults.length === 0) {
    await gameLoaded;
    return page.open(activity, new ActivityStore(activity, preview === undefined), loader);
  }
  // The lazy form of a language leaves out the causes for which a line is refused.
  if (libraries.checks) await Promise.all(extras.map(file => loader.optional(file)));
  page.refuse(faults);
}

const main = document.querySelector('main') as HTMLElement;
// `fallback.ts` looks for this mark.
main.dataset.started = '';
void open(main);

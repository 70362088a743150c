// The page around `<math-practice>`: its address, its language, the Back button and working offline.
import { render } from 'lit/html.js';
import { dayOf } from '../../src/browser/days';
import { LOCALE_EVENT, loadedLocales } from '../../src/locales/loaded-languages';
import { canonicalLang } from '../../src/locales/translator';
import { changePreferences, readPreferences } from '../../src/storage/progress/preferences';
import type { MathPracticeElement } from '../../src/types/elements';
import { allFaults } from '../shared/bad-link-script';
import { FileLoader } from '../shared/file-loader';
import { enableOffline } from '../shared/offline';
import { showPage } from '../shared/page';
import { CHECKS_FILE, gameFile, LANGUAGES, practiceTextsFile, themeFile } from '../shared/site-files';
import { LINK_SETTINGS, readAddress, writeLink } from './link';
import { PageHistory, type Route } from './page-history';
import { languageOf, pageTexts, type State } from './state';
import { notices, slotted } from './view';

const TAG = 'math-practice';

const main = document.querySelector('main') as HTMLElement;
const element = document.createElement(TAG) as MathPracticeElement;
const { link, errors, suspects } = readAddress();
const browserLang = navigator.languages.map(canonicalLang).find(tag => ['en', ...LANGUAGES].includes(languageOf(tag)));
const lang = link.lang ?? readPreferences().lang ?? browserLang ?? 'en';

const first: State = { link, lang, i18n: pageTexts('en'), faults: [], ticked: link.topics ?? [], missingFiles: [] };
const page = showPage(main, first, current => {
  render(slotted(current, chooseLanguage), element);
  return notices(current.state, () => void showElement(null));
});
const loader = new FileLoader(missingFiles => page.update({ missingFiles }));
const pageHistory = new PageHistory(showRoute);
const reloadIfIdle = enableOffline(
  () => !!page.state.shown?.isIdle,
  () => page.update(),
);
// The module has run or failed by then.
const isDefined = new Promise(ready => addEventListener('DOMContentLoaded', ready)).then(() =>
  loader.required(gameFile(TAG), () => !!customElements.get(TAG)),
);

function applyLanguage(): void {
  const i18n = pageTexts(page.state.lang);
  Object.assign(document.documentElement, { lang: i18n.lang, dir: i18n.dir });
  document.title = i18n.text('dailyTitle');
  page.update({ i18n });
}

async function loadLanguage(): Promise<void> {
  const language = languageOf(page.state.lang);
  if (LANGUAGES.includes(language) && !loadedLocales()[language]) await loader.optional(practiceTextsFile(language));
  applyLanguage();
}

/** Changes the language, for everyone on the device. */
function chooseLanguage(chosen: string): void {
  changePreferences({ lang: chosen });
  // The link's language would come back with a reload.
  if (link.lang) history.replaceState(history.state, '', writeLink({ ...link, lang: null }));
  page.update({ lang: chosen });
  void loadLanguage();
}

/** On a later day another child may have the device, so the page opens on the names. */
function showRoute(route: Route | null): void {
  const { child, screen } = route?.day === dayOf(Date.now()) ? route : { child: null, screen: 'names' };
  void element.show(screen === 'map' || screen === 'grown-ups' ? screen : 'home', child);
}

async function showElement(route: Route | null): Promise<void> {
  page.update({ faults: [] });
  await isDefined;
  for (const [name, value] of Object.entries({ size: 'fill', topics: link.topics?.join(), player: link.player }))
    if (value) element.setAttribute(name, value);
  main.append(element);
  showRoute(route);
}

async function open(): Promise<void> {
  const looks = [loadLanguage(), link.theme && loader.optional(themeFile(link.theme))];
  if (errors.length > 0 && link.topics === undefined) await loader.optional(CHECKS_FILE);
  const [faults] = await Promise.all([allFaults(readAddress().errors, suspects, LINK_SETTINGS, loader), ...looks]);
  if (faults.length > 0) page.update({ faults });
  else await showElement(pageHistory.route);
}

addEventListener(LOCALE_EVENT, applyLanguage);
element.addEventListener('math-screen', ({ detail: shown }) => {
  const { screen, player } = shown;
  const depth = Number(!!player && !link.player) + Number(screen !== 'names' && screen !== 'home');
  page.update({ shown, isCopied: false });
  pageHistory.sync({ depth, child: player, screen, day: dayOf(Date.now()) });
  reloadIfIdle();
});
void open();

// The page around `<math-practice>`: its address, its language, the Back button and working offline.
import { dayOf } from '../../src/browser/days';
import type { ScreenDetail } from '../../src/browser/events';
import { enPlayer } from '../../src/locales/english/player';
import { enPracticePage } from '../../src/locales/english/practice-page';
import { LOCALE_EVENT, loadedLocales } from '../../src/locales/loaded-languages';
import { canonicalLang, translatorFor } from '../../src/locales/translator';
import { changePreferences, readPreferences } from '../../src/storage/progress/preferences';
import type { MathPracticeElement } from '../../src/types/elements';
import { allFaults } from '../shared/bad-link-script';
import { FileLoader } from '../shared/file-loader';
import { enableOffline, worksOffline } from '../shared/offline';
import { PageHistory, type Route } from '../shared/page-history';
import { CHECKS_FILE, gameFile, LANGUAGES, practiceTextsFile, themeFile } from '../shared/site-files';
import { LINK_SETTINGS, readAddress, writeLink } from './link';
import { PANELS_FILE, panelsScript, type Panels } from './panels-script';

const ENGLISH = { ...enPracticePage, playNotLoaded: enPlayer.playNotLoaded, dailyTitle: document.title };

const languageOf = (tag: string): string => tag.split('-')[0];

const [main, heading, notice] = ['main', 'h1', '.notice'].map(name => document.querySelector(name) as HTMLElement);
const element = (document.querySelector('template') as HTMLTemplateElement).content
  .firstElementChild as MathPracticeElement;
const [offlineLine, picker, linkBox] = element.children as unknown as [HTMLElement, HTMLSelectElement, HTMLElement];
const { link, suspects } = readAddress();

const browserLang = navigator.languages.map(canonicalLang).find(tag => ['en', ...LANGUAGES].includes(languageOf(tag)));
let lang = link.lang ?? readPreferences().lang ?? browserLang ?? 'en';
let shown: ScreenDetail | undefined;
let missingFiles: string[] = [];
let panels: Promise<Panels> | undefined;

const loader = new FileLoader(files => {
  missingFiles = files;
  draw();
});
const pageHistory = new PageHistory(showRoute);
const reloadIfIdle = enableOffline(() => !!shown?.isIdle, draw);
// The module has run or failed by then.
const isDefined = new Promise(ready => addEventListener('DOMContentLoaded', ready)).then(() =>
  loader.required(gameFile(element.localName), () => !!customElements.get(element.localName)),
);

function loadPanels(): Promise<Panels> {
  return (panels ??= loader
    .required(PANELS_FILE, () => 'mathGamePanels' in panelsScript)
    .then(() => panelsScript.mathGamePanels as Panels));
}

/** Writes the page's own texts, and fills the element's slots for the screen that it shows. */
function draw(): void {
  const { text, dir, lang: used } = translatorFor(ENGLISH, lang);
  // Setting the same language again would make the element draw itself again.
  if (document.documentElement.lang !== used) Object.assign(document.documentElement, { lang: used, dir });
  document.title = heading.textContent = text('dailyTitle');
  notice.textContent = missingFiles[0] ? text('playNotLoaded', { file: missingFiles.sort().join(', ') }) : '';
  picker.setAttribute('aria-label', text('dailyLanguage'));
  picker.slot = shown?.screen === 'grown-ups' ? 'device' : 'footer';
  if (shown?.screen !== 'grown-ups') return;
  offlineLine.textContent = text(worksOffline() ? 'dailyOffline' : 'dailyOnline');
  void loadPanels().then(({ linkMaker }) => linkMaker(linkBox, lang, link));
}

async function loadLanguage(): Promise<void> {
  const language = languageOf(lang);
  if (LANGUAGES.includes(language) && !loadedLocales()[language]) await loader.optional(practiceTextsFile(language));
  draw();
}

/** On a later day another child may have the device, so the page opens on the names. */
function showRoute(route: Route | null): void {
  const { child, screen } = route?.day === dayOf(Date.now()) ? route : { child: null, screen: 'names' };
  if (element.isConnected) void element.show(screen === 'map' || screen === 'grown-ups' ? screen : 'home', child);
}

async function showElement(route: Route | null): Promise<void> {
  await isDefined;
  if (link.topics) element.setAttribute('topics', link.topics.join());
  if (link.player) element.setAttribute('player', link.player);
  main.append(element);
  showRoute(route);
}

async function open(): Promise<void> {
  const looks = [loadLanguage(), link.theme && loader.optional(themeFile(link.theme))];
  if (link.topics === undefined) await loader.optional(CHECKS_FILE);
  const [faults] = await Promise.all([allFaults(readAddress().errors, suspects, LINK_SETTINGS, loader), ...looks]);
  if (faults.length > 0) (await loadPanels()).badLink(main, lang, faults, () => void showElement(null));
  else await showElement(pageHistory.route);
}

for (const tag of ['en', ...LANGUAGES]) {
  const name = new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
  picker.append(Object.assign(new Option(name, tag, false, tag === languageOf(lang)), { lang: tag }));
}
picker.addEventListener('change', () => {
  changePreferences({ lang: (lang = picker.value) });
  // The link's language would come back with a reload.
  if (link.lang) history.replaceState(history.state, '', writeLink({ ...link, lang: null }));
  void loadLanguage();
});
addEventListener(LOCALE_EVENT, draw);
element.addEventListener('math-screen', ({ detail }) => {
  const { screen, player } = (shown = detail);
  const depth = Number(!!player && !link.player) + Number(screen !== 'names' && screen !== 'home');
  draw();
  pageHistory.sync({ depth, child: player, screen, day: dayOf(Date.now()) });
  reloadIfIdle();
});
void open();

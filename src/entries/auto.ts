// The entry point of `dist/lazy/auto.js`. It loads the module of each of the kit's tags that the page uses.
import { Feature } from '../browser/feature';
import { DIV_SELECTOR, tagOfDiv, watchFor } from '../browser/page-tags';
import { GAME_NAMES } from '../engine/games/all-names';

const TAGS: readonly string[] = [
  ...GAME_NAMES,
  'math-board',
  'math-fact-map',
  'math-hand-in',
  'math-practice',
  'math-question',
  'math-worksheet',
  'session-analysis',
];
const SELECTOR = [...TAGS, DIV_SELECTOR].join();

const DIVS = new Feature(() => import('../browser/upgrade-divs'));
const ELEMENTS = new Map(TAGS.map(tag => [tag, new Feature(query => import(`./${tag}.js${query}`))]));

const requested = new Set<object>();

function loadOnce(feature?: Pick<Feature<unknown>, 'loadWithRetries'>): void {
  if (!feature || requested.has(feature)) return;
  requested.add(feature);
  feature.loadWithRetries();
}

function loadWhatIsUsed(): void {
  for (const element of document.querySelectorAll<HTMLElement>(SELECTOR)) {
    const isDiv = element.matches(DIV_SELECTOR);
    const tag = isDiv ? tagOfDiv(element) : element.localName;
    if (isDiv) loadOnce(DIVS);
    if (!customElements.get(tag)) loadOnce(ELEMENTS.get(tag));
  }
}

if (globalThis.document) {
  DIVS.whenLoaded(({ upgradeDivs }) => upgradeDivs());
  watchFor(SELECTOR, loadWhatIsUsed);
}

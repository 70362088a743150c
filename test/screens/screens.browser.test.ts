// Goes to each screen of `test/support/screens.ts` once, and makes every check that holds for all screens.
// Reaching a screen costs more than most checks do, so add such a check here and not in a loop of its own.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { elementsOf } from '../../scripts/check/surface/tables.js';
import { PROPERTIES } from '../../scripts/parts.js';
import { TAGS } from '../../scripts/project.js';
import { addAxe } from '../support/axe';
import { pageHtml, SCRIPT, useBrowser } from '../support/browser';
import { THEMES, THEMES_AND_SCHEMES } from '../support/looks';
import { MANY_SCREENS, resize, screensOf, show } from '../support/screens';

const kit = useBrowser();

const LAPTOP = { width: 1366, height: 768 };
const PHONE = { width: 320, height: 568 };
const STRIP = { width: 1024, height: 350 };

// A question has the colours of the page around it, and axe does not see a dark page's default background.
const AROUND_A_QUESTION =
  'main:has(> math-question) { background: var(--math-surface, Canvas); color: var(--math-text, CanvasText) }';
const BODY = `<style>body { margin: 0 } ${AROUND_A_QUESTION}</style><main></main>`;
const ARABIC = '<script src="/dist/locales/ar.js"></script>';

/** Opens the page that is checked. Its `run(name, argument)` calls a function of `in-page.js`. */
async function openChecked() {
  const page = await kit.open(BODY, { head: SCRIPT + ARABIC, viewport: LAPTOP });
  await addAxe(page);
  const module = await page.evaluateHandle("import('/test/screens/in-page.js')");
  const run = (...call) => module.evaluate((checks, [name, argument]) => checks[name](argument), call);
  return { page, run };
}

// Only the layout is compared, and a page that is transparent saves the cost of painting it.
const HOST_CSS = 'html { opacity: 0 } body { color: lime } main { height: 100vh } main > [size=auto] { float: left }';

// Chromium is told that it lacks container queries and constructed sheets.
const OLD_BROWSER = '<script>CSS.supports = () => false; CSSStyleSheet.prototype.replaceSync = undefined</script>';

/** Pages that must lay a screen out as the checked one does. */
const OTHER_HOSTS = {
  'no doctype': pageHtml(`<style>${HOST_CSS}</style>${BODY}`).replace('<!doctype html>', ''),
  'no container queries': pageHtml(`<style>${HOST_CSS}</style>${BODY}`, OLD_BROWSER + SCRIPT),
};

const layoutOf = page =>
  page.locator('[part]').evaluateAll(parts => {
    const origin = parts[0].getBoundingClientRect();
    return parts
      .filter(each => each.checkVisibility() && !each.part.contains('more'))
      .map(each => {
        const { width, height, x } = each.getBoundingClientRect();
        const { fontSize, color } = getComputedStyle(each);
        return [each.part, ...[x - origin.x, width, height, parseFloat(fontSize)].map(Math.round), color].join(' ');
      });
  });

async function checkOtherHosts({ page, run, screen }, others) {
  await run('setStyles', HOST_CSS);
  for (const [viewport, size] of [
    [PHONE, 'auto'],
    [{ width: 320, height: 400 }, 'fill'],
    [LAPTOP, 'fill'],
  ]) {
    // Without container queries a box is measured and drawn again, twice over, which takes four frames.
    const [standard, ...layouts] = await Promise.all(
      [page, ...others].map(each => resize(each, viewport, size, 4).then(() => layoutOf(each))),
    );
    for (const [i, host] of Object.keys(OTHER_HOSTS).entries())
      expect.soft(layouts[i], `${screen}, ${size} at ${viewport.width} px, with ${host}`).toEqual(standard);
  }
  await run('setStyles', '');
}

const { 'default, light': DEFAULT_THEME, ...FURTHER_THEMES } = THEMES_AND_SCHEMES;

async function checkWithAxe({ page, expectNo }) {
  // Axe cannot judge the contrast of what is scrolled out of sight, so the element takes its full height.
  await resize(page, LAPTOP, 'auto');
  await expectNo('axeFaults', { rules: 'all', styles: { 'default, light': DEFAULT_THEME } });
  await expectNo('axeFaults', { rules: 'contrast', styles: FURTHER_THEMES });

  await resize(page, LAPTOP, null);
  await page.emulateMedia({ forcedColors: 'active' });
  // With forced colours the browser paints the user's palette, and axe still reads the author's.
  await expectNo('axeFaults', { rules: 'allButContrast', styles: { 'forced colours': '' } });
  await page.emulateMedia({ forcedColors: 'none' });
}

const COLOURS = PROPERTIES.filter(({ kind }) => kind === 'colour').map(({ name }) => name);
const redBrand = names => `:root { ${names.map((name, i) => `${name}: rgb(${200 + i}, 0, 0)`).join(';')} }`;
const BRANDS = {
  'every colour set': redBrand(COLOURS),
  'the first release’s colours set': redBrand(COLOURS.slice(0, 7)),
};

/** Checks that a page can restyle all of the screen, and gives the screen's parts. */
async function checkTheming({ run, expectNo, screen }) {
  await expectNo('defaultColours', BRANDS);
  await expectNo('uncolouredTexts');
  await expectNo('withoutPart');
  const { reached, missed } = await run('partsInReach');
  expect.soft(missed, `${screen}: parts that the page cannot style`).toEqual([]);
  return reached;
}

async function checkDigits({ page, expectNo }) {
  const setLanguage = lang => page.evaluate(value => (document.documentElement.lang = value), lang);
  await setLanguage('ar-EG');
  await expectNo('wrongDigits');
  await setLanguage('en');
}

async function checkSmallWindows({ page, expectNo }) {
  const themes = { default: '', ...THEMES };
  for (const viewport of [PHONE, STRIP]) {
    await resize(page, viewport, null);
    await expectNo('smallControls', themes);
    await expectNo('overflows', { ...themes, 'text at 200%': 'html { font-size: 200% }' });
  }
}

async function checkTabOrder({ page, run, expectNo, screen }) {
  await resize(page, { width: 500, height: 500 }, null);
  // Focus starts in mid-screen, so a full tour goes out of the page, back in, and on to a stop that it has met.
  for (let ends = 0; ends < 3;) {
    await page.keyboard.press('Tab');
    const faults = await run('focusFaults');
    if (faults) expect.soft(faults, `${screen}: focus`).toEqual([]);
    else ends++;
  }
  await expectNo('unreachedControls');
}

// One game's record has one player, and the trick asks no facts, so these forwarded parts never appear there.
const NEVER_IN_A_GAME = /^(players|player-cell|section players-section)/;
const ONLY_WITH_FACTS = /^(subheading|facts?|axis|legend|swatch|section|to-practise|chip|pace|bar)\b/;
const ONLY_WITH_TOPICS = /^(section )?topic/;
const NEVER_SHOWN = {
  'math-board': [],
  'math-fact-map': [],
  // It has no timer and no choices, so its own result never says Slow, or that a fact was chosen.
  'math-game': [NEVER_IN_A_GAME, /^axis/, / (slow|right)$/, ONLY_WITH_TOPICS],
  'math-hand-in': [],
  // The map's and hand-in's own screens show these.
  'math-practice': [/^(qr-caption|hand-in-button danger)$/],
  'math-question': [],
  'math-quiz': [NEVER_IN_A_GAME],
  'math-worksheet': [],
  'mathmatic-race': [NEVER_IN_A_GAME],
  'mystery-number': [NEVER_IN_A_GAME, ONLY_WITH_FACTS, ONLY_WITH_TOPICS, /^feedback correct/],
  'session-analysis': [],
};

const documentedParts = tag =>
  elementsOf(JSON.parse(readFileSync('dist/custom-elements.json', 'utf8')))
    .find(element => element.tagName === tag)
    .cssParts.flatMap(({ name, states }) => [name, ...states.map(state => `${name} ${state}`)])
    .filter(name => !NEVER_SHOWN[tag].some(pattern => pattern.test(name)));

test.for(TAGS)('every screen of %s is accessible, fits, takes a theme and has its parts', MANY_SCREENS, async tag => {
  const { page, run } = await openChecked();
  const others = await Promise.all(
    Object.values(OTHER_HOSTS).map((html, i) =>
      kit.visit(kit.server.put(`/host-${i}.html`, html), { viewport: LAPTOP }),
    ),
  );
  const partsSeen = new Set();

  for (const screen of screensOf(tag)) {
    const expectNo = async (check, argument) =>
      expect.soft(await run(check, argument), `${screen}: ${check} at ${page.viewportSize().width} px`).toEqual([]);
    const shown = { page, run, expectNo, screen };
    await page.setViewportSize(LAPTOP);
    await Promise.all([page, ...others].map(each => show(each, screen)));
    const parts = await run('partNames');

    await checkOtherHosts(shown, others);
    await checkWithAxe(shown);
    for (const name of await checkTheming(shown)) partsSeen.add(name);
    await checkDigits(shown);
    await checkSmallWindows(shown);
    await checkTabOrder(shown);
    expect.soft(await run('partNames'), `${screen} stayed on show through every check`).toEqual(parts);
  }

  expect.soft([...partsSeen].sort(), 'the parts shown are those documented').toEqual(documentedParts(tag).sort());
  // A question is no container, so it needs no fallback.
  if (tag === 'math-question') return;
  const oldCss = await others[1]
    .locator(tag)
    .evaluate(({ shadowRoot }) => shadowRoot.querySelector('style').textContent);
  expect(oldCss, 'the styles for a browser with no container queries').not.toMatch(/@container|\dcq/);
});

test.for(['all', 'contrast'])('axe’s rules “%s” see a faint digit inside a game', async rules => {
  const { page, run } = await openChecked();
  await show(page, 'math-game: after a miss');
  const styles = { faint: 'math-game::part(number) { color: #ddd }' };
  expect(await run('axeFaults', { rules, styles })).toHaveLength(9);
});

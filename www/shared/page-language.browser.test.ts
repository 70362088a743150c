import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { generateMsgId } from '@lit/localize/internal/id-generation.js';
import { expect, test } from 'vitest';
import { writeCheckedQuery } from '../../src/browser/link-check';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { part } from '../../test/support/play';

const kit = useBrowser();

const PAGES = ['index', 'board', 'build', 'class', 'sheet'];
const FRENCH = { locale: 'fr-CA' };

const switchOf = page => page.locator('nav select');

/** Waits for the page, which may be reloading, to be in a language, and for its switch to say so. */
async function expectLanguage(page, lang, dir = lang === 'ar' ? 'rtl' : 'ltr') {
  const read = () => [document.documentElement.lang, document.dir || 'ltr', document.querySelector('nav select').value];
  await expect.poll(() => page.evaluate(read).catch(() => null)).toEqual([lang, dir, lang]);
}

const textFilesOf = page =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /(texts|locales)\/\w+/.exec(name)?.[0] ?? []),
  );

test.each(PAGES)('%s.html follows the browser, and loads no other language', async name => {
  const page = await kit.visit(`/site/${name}.html`, FRENCH);
  await expectLanguage(page, 'fr');
  expect(new Set(await textFilesOf(page))).toEqual(new Set(['locales/fr', 'texts/fr']));
  expect(await page.locator('nav small').isVisible()).toBe(true);
});

test.each(['en-GB', 'sv-SE'])('a browser in %s gets English, with no file and no note', async locale => {
  const page = await kit.visit('/site/build.html', { locale });
  await expectLanguage(page, 'en');
  expect([await textFilesOf(page), await page.locator('nav small').count()]).toEqual([[], 0]);
});

test('the switch is remembered on every page, and comes before the browser', { tags: 'quick' }, async () => {
  const page = await kit.visit('/site/index.html', FRENCH);
  await switchOf(page).selectOption({ label: 'العربية' });
  await expectLanguage(page, 'ar');
  await page.locator('nav [href="board.html"]').click();
  await page.locator('.chooser').waitFor();
  await expectLanguage(page, 'ar');
  await switchOf(page).selectOption({ label: 'English' });
  await expectLanguage(page, 'en');
  expect(await page.evaluate(() => JSON.parse(localStorage['math-game-language']))).toEqual({
    format: 'math-game-language',
    version: 1,
    lang: 'en',
  });
});

test('where storage is blocked, the switch lasts for the tab', async () => {
  const page = await kit.visit('about:blank', { fresh: true });
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
  });
  await page.goto(`${kit.server.origin}/site/index.html`);
  await switchOf(page).selectOption('de');
  await expectLanguage(page, 'de');
  await page.locator('nav [href="board.html"]').click();
  await page.locator('.chooser').waitFor();
  await expectLanguage(page, 'de');
});

test('a teacher who stays on the page still sees its language in the switch', async () => {
  const page = await kit.visit('/site/board.html', { fresh: true });
  await page.evaluate(() => addEventListener('beforeunload', event => event.preventDefault()));
  await page.locator('h1').click();
  const stayed = page.waitForEvent('dialog').then(dialog => dialog.dismiss());
  await Promise.all([stayed, switchOf(page).selectOption('de')]);
  await expectLanguage(page, 'en');
});

async function visitWithTexts(answer) {
  const page = await kit.visit('about:blank', { ...FRENCH, fresh: true });
  await page.route('**/teacher-texts/fr.js', answer);
  await page.goto(`${kit.server.origin}/site/board.html`);
  return page;
}

test('a text that is not translated is in English', async () => {
  const templates = { [generateMsgId('On the board', false)]: 'Au tableau' };
  const page = await visitWithTexts(route =>
    route.fulfill({ body: `mathGameTeacherTexts = ${JSON.stringify({ templates })}` }),
  );
  await expectLanguage(page, 'fr');
  expect([await page.title(), ...(await page.locator('h1, #ages-title').allTextContents())]).toEqual([
    'Au tableau',
    'Au tableau',
    'Age of your pupils',
  ]);
});

test('the page is in English when its texts do not load', async () => {
  const page = await visitWithTexts(route => route.abort());
  await expectLanguage(page, 'en');
  await page.getByRole('button', { name: 'Counting to 10' }).waitFor();
});

test('the language and its switch work from disk', async () => {
  const page = await kit.visit(pathToFileURL('site/board.html').href, FRENCH);
  await expectLanguage(page, 'fr');
  await switchOf(page).selectOption('ar');
  await expectLanguage(page, 'ar');
});

test('the home page’s games follow its language', async () => {
  const page = await kit.visit('/site/index.html', FRENCH);
  await expect.poll(() => part(page.locator('math-game'), 'start').textContent()).toMatch(/Commencer/);
  expect(await page.locator('.tiles .bonds').getAttribute('href')).toBe('play.html?game=math-game&lang=fr');
});

test.each([
  ['board', 'math-board'],
  ['sheet', 'math-worksheet'],
])('%s.html takes the teacher’s language for the pupils, unless its link decides', async (name, tag) => {
  const page = await kit.visit(`/site/${name}.html?topics=times-7`, FRENCH);
  const langAt = async query => {
    await page.goto(`${kit.server.origin}/site/${name}.html?${query}`);
    return page.locator(tag).getAttribute('lang');
  };
  expect(await page.locator(tag).getAttribute('lang')).toBe('fr');
  expect(await langAt('topics=times-7&lang=de')).toBe('de');
  expect(await langAt(writeCheckedQuery({ topics: 'times-7' }))).toBe('en');
});

test('the board’s chooser starts in the teacher’s language, and offers English', async () => {
  const page = await kit.visit('/site/board.html', FRENCH);
  for (const [choice, lang] of [
    ['', 'fr'],
    ['en', 'en'],
  ]) {
    await page.goto(`${kit.server.origin}/site/board.html`);
    await page.locator('[name=lang]').selectOption(choice);
    await page.locator('[data-topic=count-10]').click();
    expect(await page.locator('math-board').getAttribute('lang')).toBe(lang);
  }
});

test.each(['index', 'board', 'sheet'].flatMap(name => ['ar', 'de'].map(locale => [name, locale])))(
  '%s.html in %s at 320 px has no axe violation and does not scroll sideways',
  async (name, locale) => {
    const page = await kit.visit(`/site/${name}.html`, { locale, viewport: { width: 320, height: 640 } });
    await expectLanguage(page, locale);
    expect(await axeViolations(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  },
);

test.each([...PAGES, 'play', 'practice'])('%s.html has a title and a description for link previews', name => {
  const [head] = readFileSync(`site/${name}.html`, 'utf8').split('</head>');
  for (const tag of [
    /<title>\w/,
    /"og:title"\s+content="\w/,
    /name="description"\s+property="og:description"\s+content="\w/,
  ])
    expect(head).toMatch(tag);
});

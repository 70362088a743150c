import { expect, test } from 'vitest';
import { SCRIPT, useBrowser } from '../../../test/support/browser';
import { answerProblem, call, part, press, sessionOf, textOf } from '../../../test/support/play';

const kit = useBrowser();

const GERMAN = '<script src="/dist/locales/de.js"></script>';

test.each([
  ['before', GERMAN + SCRIPT],
  ['after', SCRIPT + GERMAN],
])('a language file loaded %s the main script serves the nearest `lang`', async (_, head) => {
  const games = ['de', 'DE_at', 'sv', 'not a tag'].map(lang => `<math-game lang="${lang}"></math-game>`);
  const page = await kit.open(
    `${games.join('')}<div lang="de"><p><math-game></math-game><math-game lang="en"></math-game></p></div>`,
    { head },
  );
  const [de, en] = ['Mathespiel', 'Math Game'];
  expect(await part(page, 'title').allTextContents()).toEqual([de, de, en, en, de, en]);
});

test('the language comes through shadow roots, and from a file that arrives late', async () => {
  const page = await kit.open('<div lang="de" id="app"></div>');
  await page.evaluate(
    () => (document.getElementById('app').attachShadow({ mode: 'open' }).innerHTML = '<math-game></math-game>'),
  );
  expect([await textOf(page, 'title'), await part(page, 'frame').getAttribute('lang')]).toEqual(['Math Game', 'en']);
  await page.addScriptTag({ url: '/dist/locales/de.js' });
  expect([await textOf(page, 'title'), await part(page, 'frame').getAttribute('lang')]).toEqual(['Mathespiel', 'de']);
});

test('a regional table wins, and falls back to its language', async () => {
  const head = `<script>mathGameLocales = { 'de-CH': { start: 'Los' } }</script>${GERMAN}${SCRIPT}`;
  const page = await kit.open('<math-game lang="de-CH"></math-game>', { head });
  expect([await textOf(page, 'start'), await textOf(page, 'title')]).toEqual(['Los', 'Mathespiel']);
});

test('switching in mid-game keeps the question and what is typed, and changes the signs', async () => {
  const page = await kit.open('<mathmatic-race round-seconds="off" tables="7"></mathmatic-race>', {
    head: SCRIPT + GERMAN,
  });
  await press(page, 'start');
  for (const right of [true, true, false]) await answerProblem(page, right);
  await page.keyboard.type('4');
  const [asked, session] = [await textOf(page, 'prompt'), await sessionOf(page)];
  await page.evaluate(() => (document.documentElement.lang = 'de'));
  expect([await textOf(page, 'prompt'), await part(page, 'answer').inputValue(), await sessionOf(page)]).toEqual([
    asked.replace('×', '·'),
    '4',
    session,
  ]);
  await press(page, 'end');
  expect(await part(page, 'line').nth(2).textContent()).toBe('Richtig: 66,7\u00a0%');
});

test('`strings` overrides any text as plain text, the analysis’s too, and ignores what is no text', async () => {
  const page = await kit.open('<mathmatic-race></mathmatic-race>');
  const strings = {
    raceTitle: '<b>Go</b> $& {x}',
    start: 7,
    raceWelcome: { other: '{count} stars' },
    analysisTitle: 'Report',
  };
  await page.locator('mathmatic-race').evaluate((race, value) => (race.strings = value), strings);
  expect([await textOf(page, 'title'), await textOf(page, 'start'), await textOf(page, 'prompt')]).toEqual([
    strings.raceTitle,
    'Start',
    '101 stars',
  ]);
  for (const method of ['start', 'end']) await call(page, method);
  expect(await textOf(page, 'heading')).toBe('Report');
});

test('`strings` in a language with no file mark the game as that language, and what is left as English', async () => {
  const page = await kit.open('<mathmatic-race lang="sv" target="1"></mathmatic-race>');
  const langOf = name => part(page, name).evaluate(element => element.closest('[lang]').lang);
  expect(await langOf('start')).toBe('en');
  await page.locator('mathmatic-race').evaluate(race => (race.strings = { start: 'Starta' }));
  expect(await Promise.all(['frame', 'start', 'prompt', 'help'].map(langOf))).toEqual(['sv', 'sv', 'en', 'en']);
  await page.locator('mathmatic-race').evaluate(race => (race.lang = 'ja'));
  expect(await textOf(page, 'prompt')).toBe('Race to 1 point!');
});

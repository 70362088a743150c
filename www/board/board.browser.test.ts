import { expect, test } from 'vitest';
import { addressOf, paramsOf, reload } from '../../test/support/address';
import { axeViolations } from '../../test/support/axe';
import { boardText, pressKey, textsOf } from '../../test/support/board';
import { useBrowser } from '../../test/support/browser';
import { answerProblem, part, press, textOf } from '../../test/support/play';
import { buttonNamed, SITES } from '../../test/support/site';

const kit = useBrowser();

const open = (query = '', options) => kit.visit(`/site/board.html${query}`, options);
const topic = (page, id) => page.locator(`[data-topic="${id}"]`);
const untilAsked = page => part(page, 'prompt').first().waitFor();

test.for(Object.entries(SITES))(
  'from %s, it runs in two presses, and a reload returns to the same question',
  { tags: 'quick' },
  async ([, site]) => {
    const page = await kit.visit(`${site}board.html`);
    await buttonNamed(page, '8–9 Year 4').click();
    await topic(page, 'times-7').dblclick();
    await untilAsked(page);
    expect([await textOf(page, 'title'), await textsOf(page, 'solution')]).toEqual(['7 times table', []]);
    await pressKey(page, 'PageDown', 2);
    for (const name of ['another', 'tricky']) await press(page, name);
    const asked = await boardText(page);
    await reload(page);
    await untilAsked(page);
    expect([await boardText(page), await part(page, 'pressed').count()]).toEqual([asked, 1]);
    expect(await textOf(page, 'round')).toContain('2 / 10');
    await pressKey(page);
    expect(await textsOf(page, 'solution')).toHaveLength(1);
  },
);

test('it remembers the age, the topic and the options, and Back returns to the board', async () => {
  const page = await open();
  await buttonNamed(page, '9–10 Year 5').click();
  await page.getByLabel('Timer').selectOption('20 seconds');
  await page.locator('main').getByLabel('Language').selectOption('de');
  await topic(page, 'squares-cubes').click();
  await untilAsked(page);
  const [asked, params] = [await boardText(page), await paramsOf(page)];
  await page.getByRole('link', { name: 'Themen' }).click();
  await topic(page, 'squares-cubes').waitFor();
  await page.goBack();
  await part(page, 'paused').waitFor();
  expect(await boardText(page)).toBe(asked);

  const later = await open();
  await later.evaluate(value => Object.assign(localStorage, value), await page.evaluate(() => ({ ...localStorage })));
  await later.reload();
  expect(await buttonNamed(later, '9–10 Year 5').getAttribute('aria-pressed')).toBe('true');
  expect(await later.getByLabel('Timer').inputValue()).toBe('20');
  await buttonNamed(later, 'Again: Squares and cubes').click();
  await untilAsked(later);
  expect(await paramsOf(later)).toEqual(params);
});

test.each([
  ['{'],
  ['{"format":"math-game-board","version":1,"year":9,"params":{"topics":"gone","questions":"0","other":"x"}}'],
])('a remembered choice that cannot be used is passed over: %s', async stored => {
  const page = await open();
  await page.evaluate(value => localStorage.setItem('math-game-board', value), stored);
  await page.reload();
  await topic(page, 'count-10').click();
  await part(page, 'counters').waitFor();
  expect(await textOf(page, 'round')).toContain('1 / 10');
});

test('each panel can get its own topic, and no level is named to the class', async () => {
  const page = await open('?panels=2');
  await page.getByLabel('A topic for each panel').check();
  await topic(page, 'count-10').dblclick();
  await buttonNamed(page, '7–8 Year 3').click();
  await topic(page, 'times-4').click();
  await untilAsked(page);
  expect([(await paramsOf(page)).topics, await textOf(page, 'title')]).toEqual(['count-10|times-4', 'Math Board']);
});

test('the builder leads to a board with its quiz’s questions, which waits for Start', async () => {
  const query = 'game=math-quiz&tables=7&missing=mixed&questions=3&seed=week-3&feedback=end&title=4B&teach=true';
  const builder = await kit.visit(`/site/build.html?${query}`);
  const page = await kit.visit(await builder.getByRole('link', { name: 'Put it on the board' }).getAttribute('href'));
  const pupil = await kit.visit(`/site/play.html?${query}`);
  await press(pupil, 'start');
  await part(page, 'start').waitFor();
  expect(await textOf(page, 'title')).toBe('4B');
  for (let asked = 0; asked < 3; asked++) {
    await pressKey(page);
    expect(await boardText(page)).toBe(await answerProblem(pupil));
  }
});

test('a bookmark gets fresh questions', async () => {
  const page = await open();
  await buttonNamed(page, '9–10 Year 5').click();
  await topic(page, 'large-numbers').click();
  await untilAsked(page);
  const later = await kit.visit(await addressOf(page));
  await part(later, 'start').waitFor();
  expect(await addressOf(later)).not.toContain('seed');
});

test.each([
  ['?topics=year-4|halfs-100', 'halves-100', 'Topics'],
  ['?panels=7', 'from 1 to 4', 'Choose a topic'],
  ['?game=math-game', 'math-quiz', 'Choose a topic'],
])('%s names its fault, and leads to the topics', async (query, cause, link) => {
  const page = await open(query);
  await page.getByRole('alert').filter({ hasText: cause }).waitFor();
  await page.getByRole('link', { name: link }).click();
  await topic(page, 'count-10').waitFor();
});

test('at 320 px and in the dark, both screens have no axe violation, and the board stays light', async () => {
  const page = await open('?panels=4', { viewport: { width: 320, height: 640 }, colorScheme: 'dark' });
  const check = async () =>
    expect([await axeViolations(page), await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
      [],
      320,
    ]);
  await buttonNamed(page, '8–9 Year 4').click();
  await check();
  await topic(page, 'year-4').click();
  await untilAsked(page);
  await check();
  expect(await part(page, 'frame').evaluate(frame => getComputedStyle(frame).backgroundColor)).toBe(
    'rgb(255, 250, 240)',
  );
});

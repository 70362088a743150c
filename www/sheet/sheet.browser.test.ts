import { describe, expect, test } from 'vitest';
import { encode } from 'uqr';
import { writeCheckedQuery } from '../../src/browser/link-check';
import { LANGUAGES } from '../../scripts/project.js';
import { reload } from '../../test/support/address';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { squaresOn } from '../../test/support/fake-camera';
import { MIXED_LIST, onEveryPaper, overflowsOn, printedPages, questionsOn } from '../../test/support/paper';
import { answerProblem, press } from '../../test/support/play';
import { buttonNamed, SITES } from '../../test/support/site';
import { answerTo } from '../../test/support/solve';

const kit = useBrowser();

const sheet = (query, options) => kit.visit(`/site/sheet.html?${query}`, options);
const LONGEST_LIST = Array.from({ length: 100 }, (_, i) => `${99_900 + i}x${99_999 - i}`).join();

test('it has the screen’s questions in order, their answers and a QR code', { tags: 'quick' }, async () => {
  const query = 'game=math-quiz&questions=8&tables=7&missing=mixed&seed=week-3&title=%3Cb%3EWeek%203&ask-name=true';
  const page = await sheet(`${query}&versions=1`);
  const [printed] = await questionsOn(page);
  const key = await page.locator('.key li > .sum').allTextContents();
  await expect
    .poll(async () => [await page.textContent('.paper h2'), key])
    .toEqual(['<b>Week 3', printed.map(asked => asked.replace('?', answerTo(asked)))]);
  const link = `${kit.server.origin}/site/play.html?${writeCheckedQuery(Object.fromEntries(new URLSearchParams(query)))}`;
  await expect.poll(() => squaresOn(page)).toEqual(encode(link, { ecc: 'M', border: 4 }).data);

  const pupil = await kit.visit(`/site/play.html?${query.replace('&ask-name=true', '')}`);
  await press(pupil, 'start');
  for (const asked of printed) expect(await answerProblem(pupil)).toBe(asked);
});

test.each(Object.entries(SITES))(
  'from %s, it picks a seed and keeps it, and its versions, in the address',
  async (_, site) => {
    const page = await kit.visit(`${site}sheet.html?facts=9+6,7x8,8x8,9x9,6x7,56/8`);
    const [first] = await questionsOn(page);
    await page.getByLabel('Versions').selectOption('3');
    await reload(page);
    await expect.poll(() => questionsOn(page)).toHaveLength(3);
    const versions = await questionsOn(page);
    expect([versions[0], first]).toEqual([first, expect.arrayContaining(['9 + 6 = ?'])]);
    await expect
      .poll(() => page.locator('.key h2').allTextContents())
      .toEqual([1, 2, 3].map(n => `Answers · Math Quiz · Version ${n}`));
    await buttonNamed(page, 'New questions').click();
    await expect.poll(async () => (await questionsOn(page))[0]).not.toEqual(first);
    await page.goBack();
    await expect.poll(() => questionsOn(page)).toEqual(versions);
  },
);

test.each([
  ['adaptive', '“adaptive” cannot go on paper'],
  ['game=math-game', 'Only Math Quiz has a worksheet'],
  ['game=chess', 'Only Math Quiz has a worksheet'],
  ['versions=41', '“versions” must be a whole number from 1 to 40.'],
  ['facts=7x8=54', '“7x8=54” has a wrong answer.'],
  ['facts=7x8,5/0', '“5/0”'],
])('%s is refused, with its cause', async (query, cause) => {
  const page = await sheet(query);
  await expect
    .poll(async () => [await page.getByRole('alert').textContent(), await page.locator('.paper').count()])
    .toEqual([expect.stringContaining(cause), 0]);
});

test('it says when versions must repeat, and when there is no room for a QR code', async () => {
  const page = await sheet(`questions=2&versions=5&facts=${LONGEST_LIST}&seed=${'字'.repeat(200)}`);
  await expect.poll(() => page.getByRole('status').textContent()).toMatch(/only 2 orders.* too long for a QR code/);
  await expect.poll(() => page.locator('.qr').count()).toBe(0);
});

describe('on every paper', () => {
  test.each([
    ['preset=tables-check', 1 + 1],
    ['questions=30&tables=99&factors=990-999&operations=x/&missing=mixed', 1 + 1],
    ['questions=31&versions=3', 3 * 2 + 1],
    [`questions=200&missing=mixed&facts=${LONGEST_LIST}&title=${'W'.repeat(100)}&player=${'Zoë '.repeat(25)}`, 7 + 1],
  ])('quiz %# takes just its own pages, and the key has one of its own', async (query, pages) => {
    expect(await onEveryPaper(await sheet(`seed=a&${query}`))).toEqual({ pages: [pages], overflows: [] });
  });

  test.each(['en', 'fr', 'ar', 'ja'])('30 questions of every kind take one page in %s', async lang => {
    const page = await sheet(new URLSearchParams({ seed: 'a', order: 'listed', facts: MIXED_LIST, lang }));
    expect(await onEveryPaper(page)).toEqual({ pages: [1 + 1], overflows: [] });
    expect([(await questionsOn(page))[0].length, await page.locator('.qr').count()]).toEqual([30, 1]);
  });

  test.each([...LANGUAGES, 'ar-EG'])('%s fits, in its own words', async lang => {
    const page = await sheet(`questions=30&missing=mixed&versions=2&lang=${lang}`);
    await expect.poll(() => page.textContent('[part~=frame]')).not.toMatch(/Answers|Scan to play|Math Quiz/);
    expect(await page.title()).not.toBe('Math Quiz');
    expect(await onEveryPaper(page)).toEqual({ pages: [3], overflows: [] });
  });
});

test('an address cannot choose what the QR code opens, or hide the key', async () => {
  const plain = await sheet('seed=a');
  const page = await sheet('seed=a&link=https://example.org/&answer-key=false');
  expect([await squaresOn(page), await page.locator('.key').count()]).toEqual([await squaresOn(plain), 1]);
});

test('it says so while its language has not loaded', async () => {
  const page = await sheet('');
  await page.route('**/locales/fr.js', route => route.abort());
  await page.goto(`${kit.server.origin}/site/sheet.html?lang=fr`);
  await expect.poll(() => page.getByRole('status').textContent()).toContain('locales/fr.js did not load');
  await page.unroute('**/locales/fr.js');
  await expect.poll(() => page.textContent('.key h2')).toContain('Corrigé');
  expect(await page.getByRole('status').textContent()).not.toContain('did not load');
});

test.each(['light', 'dark'])(
  'in %s at 320 px it has no axe violation and does not scroll sideways',
  async colorScheme => {
    const page = await sheet('versions=2', { colorScheme, viewport: { width: 320, height: 640 } });
    expect([await axeViolations(page), await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
      [],
      320,
    ]);
  },
);

test('a sheet fits its page under a strict content security policy', async () => {
  const page = await sheet('seed=a');
  await page.route('**/sheet.html*', async route => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'content-security-policy': "default-src 'self'" },
    });
  });
  await page.reload();
  expect([await overflowsOn(page), await printedPages(page, 'A4')]).toEqual([[], 2]);
});

import { expect, test } from 'vitest';
import { writeQuery } from '../../src/browser/query';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { printedPages } from '../../test/support/paper';
import { choose } from '../../test/support/pupil';
import { SITES } from '../../test/support/site';
import { expectStatus, paste, rowsOf } from '../../test/support/teacher';
import { AWKWARD_WORDS, factsOf, wordedQuizOf } from '../../test/support/worded';

const kit = useBrowser();

const pupils = Object.entries({ Ada: '++++++', Bo: '-+--+-', Cy: '--+-_+' }).map(([name, marks]) =>
  wordedQuizOf(name, marks, { lines: AWKWARD_WORDS }),
);

async function openWith(sessions, options) {
  const page = await kit.visit(`${SITES.server}class.html`, options);
  await paste(page, ...sessions);
  await expectStatus(page, `${sessions.length} game`);
  return page;
}

test('worded questions are shown as text, on screen and on paper, and only the sum is practised', async () => {
  const page = await openWith(pupils);
  const [arabic, japanese, emoji, sum, markup, formula] = AWKWARD_WORDS.map(([words]) => words);
  const rows = [
    [arabic, '24', '1 of 3', '10 (2 times)'],
    [sum, '24', '1 of 3', '26 (2 times)'],
    [japanese, '24', '2 of 3', '46'],
    [emoji, '5', '2 of 3', '6'],
    [markup, '1 1/4', '2 of 3', ''],
    [formula, '6', '2 of 3', '−6'],
  ];
  expect(await rowsOf(page, '.question-table')).toEqual(rows);
  const directions = await page.locator('.words').evaluateAll(all => all.map(each => getComputedStyle(each).direction));
  expect(directions).toEqual(['rtl', 'ltr', 'ltr', 'ltr', 'ltr']);
  expect(await page.textContent('main')).not.toContain('@24@');
  const link = await page.getByRole('link', { name: 'Make a quiz' }).getAttribute('href');
  expect(new URL(link).searchParams.get('facts')).toBe('4x6');
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect(await rowsOf(page, '.question-table')).toEqual(rows);
});

test('long words fit a phone, are accessible, and leave a pupil’s page on one sheet', async () => {
  const lines = Array.from({ length: 30 }, (_, i) => [`${i}${(i % 6 ? '卵' : 'W').repeat(56)}`, '24', '10']);
  const long = wordedQuizOf('Bo', '-'.repeat(30), { id: 'long', lines });
  const page = await openWith([...pupils, long], { viewport: { width: 320, height: 640 } });
  const overflows = () =>
    page
      .locator('html, .question-table .scroll, .tiles')
      .evaluateAll(all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.className));
  expect([await overflows(), await axeViolations(page)]).toEqual([[], []]);
  await choose(page, 'Bo');
  expect([await overflows(), await axeViolations(page)]).toEqual([[], []]);
  expect([await printedPages(page, 'A4'), await printedPages(page, 'Letter')]).toEqual([1, 1]);
});

test('the builder refuses a link with worded questions', async () => {
  const query = writeQuery({ game: 'math-quiz', facts: factsOf(AWKWARD_WORDS), order: 'listed' });
  const page = await kit.visit(`${SITES.server}build.html?${query}`);
  await expect.poll(() => page.getAttribute('#facts', 'aria-invalid')).toBe('true');
});

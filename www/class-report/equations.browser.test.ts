import { expect, test } from 'vitest';
import { quizGame } from '../../src/engine';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { backToClass, expectStored } from '../../test/support/class-page';
import { largeClass, listQuizOf, LONGEST_LIST, year6Class } from '../../test/support/class-records';
import { printedPages } from '../../test/support/paper';
import { enter, press, sessionOf } from '../../test/support/play';
import { choose } from '../../test/support/pupil';
import { recordOf } from '../../test/support/records';
import { SITES } from '../../test/support/site';
import { expectStatus, keep, paste, rowsOf } from '../../test/support/teacher';

const kit = useBrowser();

async function openWith(sessions, options) {
  const page = await kit.visit(`${SITES.server}class.html`, options);
  await paste(page, ...sessions);
  await expectStatus(page, `${sessions.length} game`);
  return page;
}

/** The record of a pupil who plays a list in some language. */
async function played(player, lang, answers) {
  const facts = '0.3+0.4, 3-8, 1/5+2/5, 3/4+1/2';
  const page = await kit.open(
    `<math-quiz lang="${lang}" player="${player}" facts="${facts}" order="listed"></math-quiz>`,
    { head: '<script src="/dist/locales/fr.js"></script><script src="/dist/math-quiz.js"></script>' },
  );
  await press(page, 'start');
  for (const answer of answers) await enter(page, answer);
  return sessionOf(page);
}

test('answers typed in English and in French meet in one table of questions', async () => {
  const page = await openWith([
    await played('Ada', 'en', ['0.07', '-5', '6/10', '4/6']),
    await played('Léa', 'fr', ['0,07', '5', '0,6', '1 1/4']),
  ]);
  await page.getByText('Question by question').click();
  expect(await rowsOf(page, '.question-table')).toEqual([
    ['0.3 + 0.4', '0.7', '0 of 2', '0.07 (2 times)'],
    ['3 − 8', '−5', '1 of 2', '5'],
    ['3/4 + 1/2', '5/4', '1 of 2', '4/6'],
    ['1/5 + 2/5', '3/5', '2 of 2', ''],
  ]);
  expect(await page.locator('#facts .tiles li').allTextContents()).toEqual([
    '0.3 + 0.4✕',
    expect.stringMatching(/✕$/),
    expect.stringMatching(/✕$/),
    '1/5 + 2/5✓',
  ]);
});

test('long equations fit a phone, and are accessible', async () => {
  const lines = [['(123456.789 + 987654.321) x (2 + 3) - 1 3/4 of 2400', '1', '123456789012']];
  const page = await openWith([...year6Class(), listQuizOf('Bo', '-', { id: 'long', lines })], {
    viewport: { width: 320, height: 640 },
  });
  for (const summary of await page.getByText('Question by question').all()) await summary.click();
  const overflows = () =>
    page
      .locator('html, #needs .scroll, .question-table .scroll, .tiles, .chips')
      .evaluateAll(all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.className));
  expect([await overflows(), await axeViolations(page)]).toEqual([[], []]);
  await choose(page, 'Bo');
  expect([await overflows(), await axeViolations(page)]).toEqual([[], []]);
});

test('a pupil’s page with every grid and many long equations prints on one sheet', async () => {
  const days = ['2026-01-07', '2026-02-25'].map(day => ({ startedAt: `${day}T09:00:00.000Z`, player: 'Pupil 1' }));
  const page = await openWith([
    ...largeClass(1, 8),
    ...days.flatMap((day, i) => [
      recordOf(quizGame, { ...day, id: `mixed-${i}`, operations: '+ - x /', questions: 100 }, '+'.repeat(100)),
      listQuizOf('Pupil 1', '+-'.repeat(20), { ...day, id: `list-${i}`, lines: LONGEST_LIST }),
    ]),
  ]);
  await choose(page, 'Pupil 1');
  expect([await printedPages(page, 'A4'), await printedPages(page, 'Letter')]).toEqual([1, 1]);
});

test('the teacher changes what is slow for the class and for one pupil, and it is kept', async () => {
  const lines = [['7x8', '56']];
  const page = await openWith(['Ada', 'Bo'].map(name => listQuizOf(name, '~', { lines, slowMs: 5000 })));
  const slowPupils = async () => (await rowsOf(page, '#needs')).map(([, , who]) => who.replace(/\p{Cf}/gu, ''));
  await keep(page, '6B');
  expect(await slowPupils()).toEqual([]);
  await page.selectOption('#slow-after', '4 seconds');
  await expect.poll(slowPupils).toEqual(['Ada, Bo']);
  await choose(page, 'Bo');
  await page.selectOption('#own-slow-after', 'Never slow');
  await expect.poll(() => page.textContent('#sheet .legend')).toContain('Slow is turned off.');
  await backToClass(page);
  await expectStored(page);
  await page.reload();
  await expect.poll(slowPupils).toEqual(['Ada']);
  expect(await page.inputValue('#slow-after')).toBe('4');
  expect(await page.textContent('#facts .legend')).toMatch(/over 4 seconds .* 1 pupil has a limit of their own/);
});

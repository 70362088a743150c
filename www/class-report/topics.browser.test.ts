import { expect, test } from 'vitest';
import { quizGame, readQuestion } from '../../src/engine';
import { topicOf } from '../../src/engine/topics/topics';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { largeClass, listQuizOf, LONGEST_LIST } from '../../test/support/class-records';
import { printedPages, questionsOn } from '../../test/support/paper';
import { practiceDays, schoolDays } from '../../test/support/practice-weeks';
import { choose } from '../../test/support/pupil';
import { recordOf } from '../../test/support/records';
import { expectStatus, paste, rowsOf } from '../../test/support/teacher';
import { topicClass, topicQuiz } from '../../test/support/topic-records';

const kit = useBrowser();

async function openWith(sessions, options) {
  const page = await kit.visit('/site/class.html', options);
  await paste(page, ...sessions);
  await expectStatus(page, `${sessions.length} game`);
  return page;
}

const crossing = topicQuiz({ player: 'Ada', topics: 'subtract-ones-crossing', questions: 11 }, '-+--+--+-+-');

test(
  'a weak topic goes from the report to the parents’ page and a sheet of fresh questions',
  { tags: 'quick' },
  async () => {
    const page = await openWith([crossing]);
    expect([(await rowsOf(page, '#pupils'))[0].at(-1), await page.locator('#facts').count()]).toEqual([
      'Subtracting across a ten: 4 of 11',
      0,
    ]);
    await page.getByText('4 more').click();
    expect(await page.locator('#topics .chips li').allTextContents()).toEqual(
      crossing.attempts
        .filter(({ correct }) => !correct)
        .map(({ operands, given }) => `${operands.join(' − ')} answered ${given}`),
    );

    await choose(page, 'Ada');
    expect(await page.textContent('.pupil-topics')).toMatch(
      /Subtracting across a ten, such as \d\d − \d\s+Needs practice: 4 of 11 right/,
    );
    await page.goBack();

    await page.evaluate(() => (window.print = () => (window.printed = true)));
    await choose(page, 'Print a sheet for each pupil');
    await page.waitForFunction(() => window.printed);
    const [questions] = await questionsOn(page);
    expect(questions.map(text => topicOf(readQuestion(text).value).id)).toEqual(
      Array(12).fill('subtract-ones-crossing'),
    );
  },
);

test('one times table has its grid, and no list of topics', async () => {
  const page = await openWith(topicClass(['times-7'], 3));
  expect([await page.locator('#facts tbody th').allTextContents(), await page.locator('#topics').count()]).toEqual([
    ['7'],
    0,
  ]);
});

test('an activity’s topics and other questions add up to all its answers', async () => {
  const page = await openWith([topicQuiz({ player: 'Ada', sums: '20-100', questions: 40 }, '++-')]);
  await page.getByText('Topic by topic').click();
  const rows = await rowsOf(page, '#activity-1 .topic-table');
  const answered = rows.reduce((sum, [, score]) => sum + Number(score.split(' of ')[1]), 0);
  expect([rows.at(-1)[0], answered]).toEqual(['Other questions', 40]);
});

test('a year’s mix has a line for each topic, weakest first, and is accessible on a phone', async () => {
  const page = await openWith(topicClass(['year-4'], 6), { viewport: { width: 320, height: 640 } });
  const shares = (await rowsOf(page, '#topics')).map(([, score]) => parseInt(score));
  expect([shares.length, shares]).toEqual([19, [...shares].sort((a, b) => a - b)]);
  const overflows = () =>
    page
      .locator('html, #needs .scroll, .topic-table .scroll, .chips, .pupil-topics')
      .evaluateAll(all => all.filter(each => each.scrollWidth > each.clientWidth).map(each => each.className));
  await page.getByText('Topic by topic').click();
  expect([await overflows(), await axeViolations(page)]).toEqual([[], []]);
  await choose(page, 'Ada');
  expect([await overflows(), await axeViolations(page)]).toEqual([[], []]);
});

test.each([
  ['no grid', null],
  ['one grid', 'x'],
  ['two grids', 'x /'],
  ['every grid', '+ - x /'],
])('a pupil’s page with many topics, long equations and %s prints on one sheet', async (_, operations) => {
  const days = ['2026-01-07', '2026-02-25'].map(day => ({ startedAt: `${day}T09:00:00.000Z`, player: 'Pupil 1' }));
  const tables = operations?.includes('+') ? null : '1-12';
  const page = await openWith([
    ...(tables ? [] : largeClass(1, 8)),
    ...days.flatMap((day, i) => [
      topicQuiz(
        {
          ...day,
          id: `topics-${i}`,
          topics: operations ? 'year-3, year-5, year-6' : 'year-1, year-5, year-6',
          questions: operations ? 150 : 30,
        },
        '+-',
      ),
      listQuizOf('Pupil 1', '+-'.repeat(20), { ...day, id: `list-${i}`, lines: LONGEST_LIST }),
      ...(operations
        ? [recordOf(quizGame, { ...day, id: `facts-${i}`, operations, tables, questions: 100 }, '+'.repeat(100))]
        : []),
    ]),
  ]);
  await choose(page, 'Pupil 1');
  await page.addStyleTag({ content: '@page { margin: 0.6in }' });
  expect([await printedPages(page, 'A4'), await printedPages(page, 'Letter')]).toEqual([1, 1]);
});

test('weeks of daily practice fold their many topics, and a pupil’s sheet stays within its page', async () => {
  const sessions = [1, 3, 6].flatMap(year => practiceDays(`Year ${year}`, year, schoolDays(4)).sessions);
  const page = await openWith(sessions);
  const more = page.locator('#topics summary', { hasText: 'more topics' });
  const count = parseInt(await more.textContent());
  expect(await rowsOf(page, '#topics')).toHaveLength(15);
  await more.click();
  expect(await rowsOf(page, '#topics')).toHaveLength(15 + count);

  await choose(page, 'Year 3');
  await page.locator('#sheet [data-fact]').first().waitFor();
  // A browser shrinks a sheet that is wider than its paper, so the count of pages would not show that.
  await page.setViewportSize({ width: 678, height: 900 });
  await page.emulateMedia({ media: 'print' });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(678);
});

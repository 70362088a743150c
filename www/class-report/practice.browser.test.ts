import { expect, test } from 'vitest';
import { bondGame, quizGame } from '../../src/engine';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { printedPages, questionsOn } from '../../test/support/paper';
import { answerProblem, press } from '../../test/support/play';
import { choose, copiedText, giveName } from '../../test/support/pupil';
import { recordOf } from '../../test/support/records';
import { answerTo } from '../../test/support/solve';
import { paste, rowsOf } from '../../test/support/teacher';

const kit = useBrowser();

const quiz = (player, facts, marks) => recordOf(quizGame, { id: player + facts, player, facts }, marks);

async function openClass(options) {
  const page = await kit.visit('/site/class.html', options);
  await paste(
    page,
    quiz('Zoë', '7x8', '-'),
    quiz('Zoë', '56/8', '~'),
    quiz('<i>Amir', '8x7', '-'),
    quiz('Mei', '7x8', '+'),
    recordOf(bondGame, { id: 'bonds', player: 'Olu' }, '+-'),
  );
  await page.locator('#pupils').waitFor();
  await page.evaluate(() => {
    const pages = () => document.querySelector('math-worksheet').shadowRoot.querySelectorAll('[part~=page]');
    window.print = () => (window.printed = pages().length);
  });
  return page;
}

const factsOf = questions => [...new Set(questions.map(asked => asked.replace('?', answerTo(asked))))].sort();

test('a quiz goes from a link to the report, and a stopped one says so', { tags: 'quick' }, async () => {
  const pupil = await kit.visit(
    '/site/play.html?game=math-quiz&operations=add&sums=10&missing=operand&questions=4&ask-name',
  );
  await giveName(pupil, 'Zoë');
  await press(pupil, 'start');
  for (const right of [true, false, true]) await answerProblem(pupil, right);
  await press(pupil, 'end');
  await choose(pupil, 'Hand in');
  const text = await copiedText(pupil);
  expect(text).toContain('Zoë · Math Quiz · 2 of 4 right · Not answered: 1');

  const page = await kit.visit('/site/class.html');
  await page.getByLabel('Paste results').fill(text);
  await choose(page, 'Add');
  expect(await page.textContent('#activity-1 h3')).toBe(
    '1. Math Quiz: 4 questions · add · sums 10–10 · missing numbers',
  );
  expect((await rowsOf(page, '#activity-1'))[0].slice(0, 4)).toEqual(['Zoë', '50%', '2 of 3', 'stopped']);
});

test('one press prints a sheet for each pupil on their own weak facts, with no name in the address', async () => {
  const page = await openClass();
  await choose(page, 'Print a sheet for each pupil');
  await page.waitForFunction(() => window.printed);
  expect(await page.locator('.paper .name bdi').allTextContents()).toEqual(['<i>Amir', 'Olu', 'Zoë']);
  expect((await questionsOn(page)).map(factsOf)).toEqual([
    ['7 × 8 = 56'],
    ['4 + 6 = 10', '5 + 5 = 10'],
    ['56 ÷ 8 = 7', '7 × 8 = 56'],
  ]);
  expect([await page.evaluate(() => window.printed), await printedPages(page, 'Letter')]).toEqual([4, 4]);
  expect([await page.textContent('main'), page.url()]).toEqual([
    expect.stringMatching(/no sheet: .Mei/),
    expect.stringMatching(/class\.html$/),
  ]);

  await page.locator('main').getByLabel('Language').selectOption('de');
  await expect.poll(() => page.textContent('.keys')).toMatch(/Lösungen[^]+7 · 8/);
  await expect.poll(() => page.textContent('.paper h2')).not.toBe('Practise next');
  await page.goBack();
  await page.locator('#pupils').waitFor();
  expect(await page.locator('.paper').count()).toBe(0);
});

test('while the element does not load, the sheets say so and nothing is printed', async () => {
  const page = await openClass();
  await page.route('**/math-worksheet.js', route => route.abort());
  await choose(page, 'Print a sheet for each pupil');
  await page.getByText('math-worksheet.js did not load').waitFor();
  await page.unroute('**/math-worksheet.js');
  expect([(await questionsOn(page)).length, await page.evaluate(() => window.printed)]).toEqual([3, undefined]);
});

test('a reload on the sheets of a class that is not kept opens the empty report, not empty sheets', async () => {
  const page = await openClass();
  await choose(page, 'Print a sheet for each pupil');
  page.on('dialog', dialog => dialog.accept());
  await page.reload();
  await page.waitForFunction(() => history.state === null);
  await paste(page, quiz('Zoë', '7x8', '-'));
  await page.locator('#pupils').waitFor();
  expect(await page.locator('#sheets-title').count()).toBe(0);
});

test('one press opens the builder on the class’s weakest facts, the most needed first', async () => {
  const page = await openClass();
  const builder = await kit.visit(
    await page.getByRole('link', { name: 'Make a quiz of the weakest facts' }).getAttribute('href'),
  );
  const facts = (await builder.getByLabel('Your own list of facts').inputValue()).split('\n');
  expect([facts[0], facts.sort()]).toEqual(['7 × 8', ['4 + 6', '56 ÷ 8', '5 + 5', '7 × 8'].sort()]);
  expect(await builder.getByLabel(/Ask for .*name/).isChecked()).toBe(true);
  expect([await builder.textContent('#problems'), await builder.locator('.fields .clash').count()]).toEqual(['', 0]);
});

test('one press puts them on the board', async () => {
  const page = await openClass();
  const board = await kit.visit(await page.getByRole('link', { name: 'Put these on the board' }).getAttribute('href'));
  await board.getByRole('button', { name: 'Start' }).click();
  expect(await board.locator('[part=prompt]').textContent()).toMatch(/^[\d?]+ [+×÷] [\d?]+ = [\d?]+$/);
  const facts = new URL(board.url()).searchParams.get('facts').split(',');
  expect(facts.sort()).toEqual(['4+6', '56/8', '5+5', '7x8'].sort());
});

test('at 320 px the sheets have no axe violation and do not scroll sideways, and Back gives the focus back', async () => {
  const page = await openClass({ viewport: { width: 320, height: 640 }, colorScheme: 'dark' });
  await choose(page, 'Print a sheet for each pupil');
  await page.waitForFunction(() => window.printed);
  expect([await axeViolations(page), await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
    [],
    320,
  ]);
  await choose(page, 'Back to the class');
  expect(await page.evaluate(() => document.activeElement.id)).toBe('print-sheets');
});

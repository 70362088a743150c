import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { quizGame } from '../../src/engine';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { download, expectOpened, expectStored } from '../../test/support/class-page';
import { printedPages } from '../../test/support/paper';
import { answerProblem, part } from '../../test/support/play';
import { choose } from '../../test/support/pupil';
import { recordOf } from '../../test/support/records';
import { visitHosted } from '../../test/support/site';
import { confirm, expectStatus, file, listClass, missingOn, paste, rowsOf } from '../../test/support/teacher';
import { handInWeek, pickPupil, playQuiz, taskTexts } from '../../test/support/week';

const kit = useBrowser();

prepareZXingModule({
  overrides: { wasmBinary: readFileSync('node_modules/zxing-wasm/dist/reader/zxing_reader.wasm') },
});

const NAMES = ['Ada Quill', 'Sam Lee', 'Sam Patel', 'Zoë Marsh'];

const scan = async picture => (await readBarcodes(await picture.screenshot()))[0].text;
const rowOf = (page, name) => page.getByRole('group', { name, exact: true });
const shownText = text => text.replace(/[\u2066-\u2069]/g, '');

/** A class in which the first three pupils are in groups 1, 2 and 3, and any others in group 3. */
async function openClass(names = NAMES) {
  const page = await visitHosted(kit, 'class.html');
  await page.evaluate(() => (window.print = () => undefined));
  await listClass(page, names.join('\n'));
  await page.click('#groups summary');
  for (const [i, name] of names.slice(0, 4).entries())
    await rowOf(page, name)
      .getByLabel(`Group ${Math.min(i + 1, 3)}`)
      .check();
  return page;
}

const setTask = (page, group, task, label) =>
  rowOf(page, new RegExp(`^Group ${group}`))
    .getByLabel(`Task ${task}`)
    .selectOption({ label });

/** Two topics for three groups. It takes eight actions, or 14 where each list takes two. */
async function setWeek(page) {
  await choose(page, 'Set this week’s work');
  for (const [i, table] of [2, 5, 7].entries()) {
    await setTask(page, i + 1, 1, `${table} times table`);
    await setTask(page, i + 1, 2, `Dividing by ${table}`);
  }
  await choose(page, 'Keep the class and make the link');
  await page.getByRole('button', { name: 'Delete class' }).waitFor();
  return page.inputValue('#week-link');
}

test('a week goes out as one link, and comes back as one column for each task', { tags: 'quick' }, async () => {
  const page = await openClass();
  await rowOf(page, 'Sam Patel').getByLabel('Extra time').selectOption('1.5');
  await rowOf(page, 'Sam Patel').getByLabel('Pictures').check();
  const link = await setWeek(page);
  expect(await scan(page.locator('.link-box .qr'))).toBe(link);

  const tablet = await visitHosted(kit, link);
  await pickPupil(tablet, 3);
  expect(await taskTexts(tablet)).toEqual(['7 times table', 'Dividing by 7']);
  await playQuiz(tablet, 0, async scope => {
    await answerProblem(scope);
    await scope.locator('math-quiz').evaluate(quiz => quiz.end());
  });
  await page.getByLabel('Paste results').fill(await handInWeek(tablet));
  await choose(page, 'Add');
  await expect.poll(() => missingOn(page)).toEqual(['Ada Quill', 'Sam Lee', 'Zoë Marsh']);
  expect(await rowsOf(page, '#marks')).toEqual([['Sam Patel', '5% stopped 1.5× time', '–']]);

  await expectStored(page);
  await page.reload();
  await expectOpened(page);
  await page.locator('summary', { hasText: 'Link and QR code' }).click();
  expect(await page.inputValue('#week-link')).toBe(link);
});

test('only the link for the class’s tablets has names, and a card opens on its pupil’s tasks', async () => {
  const page = await openClass([
    ...NAMES,
    ...Array.from({ length: 31 }, (_, i) => `Child${'abcdefgh'[i % 8]} Family${'wxyz'[i >> 3]}`),
  ]);
  const link = await setWeek(page);
  await page.locator('summary', { hasText: 'For the class’s own tablets' }).click();
  const named = await page.inputValue('#named-link');
  expect([named.split('#')[0], named.length < 2000]).toEqual([link, true]);
  const posts = await page.getByRole('link', { name: /^Post to/ }).evaluateAll(all => all.map(({ href }) => href));
  expect(posts.map(href => [...new URL(href).searchParams.values()])).toEqual(
    Array(2).fill([link, 'This week’s maths']),
  );
  expect(await axeViolations(page)).toEqual([]);

  await choose(page, 'Print the sheet for the door');
  expect(await scan(page.locator('.door .qr'))).toBe(link);
  expect(await printedPages(page, 'Letter')).toBe(1);
  await page.goBack();
  await choose(page, 'Print pupils’ cards');
  expect(await page.locator('.pupil-cards .who').allInnerTexts()).toHaveLength(4);
  const tablet = await visitHosted(kit, await scan(page.locator('.pupil-cards .qr').nth(1)));
  expect(await taskTexts(tablet)).toEqual(['5 times table', 'Dividing by 5']);
  await tablet.goto(named);
  await expect
    .poll(async () => (await tablet.locator('.tile').allInnerTexts()).slice(0, 2).join())
    .toMatch(/Ada[^]+Sam/);
  expect(await tablet.innerText('main')).not.toMatch(/Quill|Group/);
});

test('last week is a start, saved activities are on offer, and a link that is too long is refused', async () => {
  const page = await openClass();
  await choose(page, 'Set this week’s work');
  await choose(page, 'Keep the class and make the link');
  expect(await page.textContent('#plan .fault')).toBe('Choose at least one task.');
  await choose(page, 'Cancel');
  const first = await setWeek(page);
  await page.evaluate(() => {
    const list = seed =>
      Array.from({ length: 100 }, (_, i) => `${(i * i * 7919 + seed) % 99991}-${(i * seed * 31) % 9973}`).join();
    const queries = [
      'game=mathmatic-race&tables=8&title=Reds',
      ...[101, 977, 4099].map(n => `game=math-quiz&facts=${list(n)}&title=List${n}`),
    ];
    const entry = JSON.stringify({ format: 'math-game-activity', version: 1, usedAt: Date.UTC(2026, 2, 2, 12) });
    for (const query of queries) localStorage.setItem(`math-game-activity:${query}`, entry);
  });
  const saved = title => `\u2068${title}\u2069 (2 Mar)`;
  await choose(page, 'Set this week’s work');
  await choose(page, 'Same as last week');
  await setTask(page, 1, 1, saved('List101'));
  await setTask(page, 1, 2, saved('List977'));
  await setTask(page, 2, 1, saved('List4099'));
  expect(await axeViolations(page)).toEqual([]);
  await choose(page, 'Make the link');
  expect(await page.textContent('#plan .fault')).toContain('must stay under 2,000');
  await setTask(page, 1, 1, saved('Reds'));
  await setTask(page, 1, 2, 'No task');
  await setTask(page, 2, 1, '5 times table');
  await rowOf(page, /^Group 1/)
    .getByLabel('Daily practice')
    .check();
  await page.getByRole('button', { name: 'Make the link' }).dblclick();
  expect((await page.locator('#week dd').allTextContents()).map(shownText)).toEqual([
    'Reds · Daily practice',
    '5 times table · Dividing by 5',
    '7 times table · Dividing by 7',
  ]);
  expect(await page.locator('.activity').count()).toBe(5);
  const link = await page.inputValue('#week-link');
  expect(link).not.toBe(first);
  const tablet = await visitHosted(kit, link);
  await pickPupil(tablet, 1);
  expect(await taskTexts(tablet)).toEqual(['MathMatic', 'Daily practice']);
  expect(await part(tablet, 'start').count()).toBe(0);
});

test('a pupil whose line is retyped keeps their tile, once the teacher says that it is the same child', async () => {
  const page = await openClass();
  const link = await setWeek(page);
  await page.locator('#list summary').first().click();
  await page.fill('#class-list', NAMES.join('\n').replace('Sam Lee', 'Alex Wu'));
  await page.locator('#class-list').blur();
  await confirm(page, 'Same pupil');
  expect([await page.inputValue('#week-link'), await missingOn(page)]).toEqual([
    link,
    expect.arrayContaining(['Alex Wu']),
  ]);
  await page.fill('#class-list', NAMES.join('\n').replace('Sam Lee', 'New Child'));
  await page.locator('#class-list').blur();
  await confirm(page, 'Cancel');
  expect(await missingOn(page)).toEqual(['Ada Quill', 'Sam Patel', 'Zoë Marsh']);
  expect(shownText(await page.textContent('#week .warning'))).toBe('No task for: New Child.');
});

test('marks from paper and the groups of other links are typed in, and travel in the class file', async () => {
  const page = await openClass();
  const quiz = (player, tables) => recordOf(quizGame, { id: player, player, tables, questions: 2, seed: player }, '+-');
  await paste(page, quiz('Ada Quill', '2'), quiz('Sam Lee', '5'));
  await choose(page.locator('#activity-1'), 'Who was this set for?');
  const dialog = page.getByRole('dialog');
  for (const label of ['Group 1', 'Group 2', /Math Quiz/]) await dialog.getByRole('checkbox', { name: label }).check();
  await choose(dialog, 'Save');
  expect([await page.locator('.activity').count(), await missingOn(page)]).toEqual([1, []]);

  await choose(page, 'Add work done on paper');
  await dialog.getByLabel('Title').fill('Friday test');
  await dialog.getByLabel('Group 3').check();
  await dialog.getByLabel('Out of').fill('20');
  await dialog.getByLabel('Sam Lee').press('Enter');
  await page.keyboard.type('25');
  await page.keyboard.press('Escape');
  await choose(dialog, 'Save');
  expect(shownText(await dialog.getByRole('alert').textContent())).toContain(
    'Sam Patel: a mark is a number from 0 to 20.',
  );
  expect(await axeViolations(page)).toEqual([]);
  await dialog.getByLabel('Sam Patel').fill('12,5');
  await choose(dialog, 'Save');
  const marks = [
    ['Ada Quill', '50%', 'not set'],
    ['Sam Lee', '50%', 'not set'],
    ['Sam Patel', 'not set', '62.5% on paper'],
  ];
  expect([(await rowsOf(page, '#marks')).sort(), await missingOn(page)]).toEqual([marks, ['Zoë Marsh']]);

  const { name, text } = await download(page, 'Save class file');
  const other = await kit.visit('/site/class.html');
  await expectOpened(other);
  await other.setInputFiles('#files', file(name, text));
  await expectStatus(other, '3 pupils');
  expect([(await rowsOf(other, '#marks')).sort(), await missingOn(other)]).toEqual([marks, ['Zoë Marsh']]);
});

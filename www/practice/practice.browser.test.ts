import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../scripts/project.js';
import { findResultCodes } from '../../src/engine';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { enter, part, sessionOf, setHidden, textOf } from '../../test/support/play';
import {
  addChild,
  answerOne,
  answerSome,
  headingOf,
  playThrough,
  practise,
  PRACTICE,
  tap,
  tileNames,
} from '../../test/support/practice';
import { copiedText, giveName } from '../../test/support/pupil';
import { SITES } from '../../test/support/site';
import { answerTo } from '../../test/support/solve';
import { untilStored } from '../../test/support/stored';

const kit = useBrowser();
const TODAY = 'Today’s practice';
const slowly = () => ({ right: true, ms: 30_000 });
const answeredOn = async page => (await sessionOf(page))?.attempts.length;
const weekOf = page => page.locator('.week').getAttribute('aria-label');

async function openAs(name, query = '', options = {}) {
  const page = await kit.visit(PRACTICE + query, { clock: true, ...options });
  await addChild(page, name);
  return page;
}

/** Opens the page afresh on a day of March 2026, whose 2nd is a Monday. */
async function comeBack(page, day) {
  await page.goto('about:blank');
  await page.clock.setSystemTime(new Date(Date.UTC(2026, 2, day, 12)));
  await page.goto(kit.server.origin + PRACTICE);
}

describe('today’s practice', () => {
  test('finds a strong child’s start in one unbroken game, and lasts five minutes', { tags: 'quick' }, async () => {
    const page = await openAs('Zoë');
    await tap(page, TODAY);
    const questions = await playThrough(page, () => ({ right: true, ms: 10_000 }));
    expect(questions).toHaveLength(30);
    expect(questions[0]).toMatch(/= 10$/);
    expect(await untilStored(page, 30)).toMatchObject({
      children: [{ start: 'times-11' }],
      log: [[expect.any(Number), 30, 30, 300, 30]],
      results: [{ handedIn: false }],
    });
    expect(await page.locator('.finish').innerText()).toMatch(/30 of 30 right\s+Known: 30\s+\+30/);
  });

  test('keeps a struggling child on bonds to 10, and teaches every miss, the last one too', async () => {
    const page = await openAs('Sam');
    await tap(page, TODAY);
    const questions = await playThrough(page, () => ({ right: false, ms: 20_000 }));
    expect(questions).toEqual(Array(10).fill(expect.stringMatching(/\?.* = 10$/)));
    await tap(page, 'Next');
    expect(await page.locator('[aria-current=step]').getAttribute('title')).toBe('Number bonds to 10');
  });

  test('keeps the mark and the focus when it changes the facts', async () => {
    const page = await openAs('Zoë');
    await tap(page, TODAY);
    for (let turn = 0; turn < 3; turn++) {
      await page.keyboard.type(`${answerTo(await textOf(page, 'prompt'))}\n`);
      expect(await textOf(page, 'feedback')).toContain('Right!');
    }
    expect((await sessionOf(page)).attempts.map(({ correct }) => correct)).toEqual([true, true, true]);
  });

  test('is two taps away for a returning child, and carries on after a closed tab', { tags: 'quick' }, async () => {
    const page = await openAs('Zoë');
    await tap(page, TODAY);
    await answerSome(page, 5);
    const open = await textOf(page, 'prompt');
    await comeBack(page, 2);
    await tap(page, 'Zoë');
    await tap(page, TODAY);
    await expect.poll(async () => [await textOf(page, 'prompt'), await answeredOn(page)]).toEqual([open, 5]);
    await answerOne(page);
  });

  test('starts afresh on another day, and the week shows only the days that were practised', async () => {
    const page = await openAs('Zoë');
    for (const day of [2, 4]) {
      await comeBack(page, day);
      await tap(page, 'Zoë');
      await tap(page, TODAY);
      await expect.poll(() => answeredOn(page)).toBe(0);
      await answerSome(page, 3);
    }
    await tap(page, 'Back');
    expect(await weekOf(page)).toBe('This week. Days: 2. Monday and Wednesday');
    await comeBack(page, 10);
    await tap(page, 'Zoë');
    expect(await weekOf(page)).toBe('This week. Days: 0. ');
    await tap(page, 'For grown-ups');
    expect(await page.locator('.weeks').innerText()).toMatch(
      /Mar 2\s–\s8, 2026\s+Known: 6\s+Days: 2\s+1 min\s+6 of 6 right/,
    );
  });

  test('a page that was left open overnight asks who is there', async () => {
    const page = await openAs('Zoë');
    await tap(page, TODAY);
    await answerSome(page, 2);
    await setHidden(page, true);
    await page.clock.fastForward(864e5);
    await setHidden(page, false);
    expect(await tileNames(page)).toEqual(['Zoë']);
  });

  test('a second tab gives way, and no answer is lost', async () => {
    const first = await openAs('Zoë');
    await tap(first, TODAY);
    await answerSome(first, 2);
    await untilStored(first, 2);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await tap(second, 'Zoë');
    await tap(second, TODAY);
    await answerSome(second, 2);
    await untilStored(second, 4);
    await tap(first, TODAY);
    await expect.poll(() => answeredOn(first)).toBe(4);
  });

  test('works from disk', { tags: 'quick' }, async () => {
    const page = await kit.visit(`${SITES.disk}practice.html`, { serviceWorkers: 'allow' });
    await addChild(page, 'Zoë');
    await tap(page, TODAY);
    await answerSome(page, 3);
    expect((await sessionOf(page)).attempts).toHaveLength(3);
  });
});

describe('topics', () => {
  test('a tile asks only its own facts, and fills its stars and the map', async () => {
    const page = await openAs('Zoë');
    await tap(page, '7 times table');
    const questions = await playThrough(page);
    expect(questions).toEqual(Array(36).fill(expect.stringMatching(/^7 × |× 7$/)));
    await tap(page, 'Next');
    await page.getByRole('button', { name: '7 times table Stars: 3 of 3' }).waitFor();
    await tap(page, 'My facts');
    expect(await page.locator('.key').innerText()).toMatch(/Known\s+12\s+Still learning\s+0\s+Not yet asked\s+352/);
    expect(await page.getByRole('cell', { name: '7 times 8: Known' }).count()).toBe(2);
  });

  test('a teacher makes a link that sets them', async () => {
    const teacher = await kit.visit(PRACTICE);
    await tap(teacher, 'For grown-ups');
    for (const name of ['Dividing by 6', '6 times table']) await teacher.getByRole('checkbox', { name }).check();
    const link = await teacher.locator('#link').inputValue();
    expect(link).toBe(`${kit.server.origin}${PRACTICE}?check=985b65&topics=times-6,divide-6`);
    const page = await openAs('Zoë', new URL(link).search);
    expect(await page.locator('.topics button').count()).toBe(2);
    await tap(page, TODAY);
    expect(await answerSome(page, 20)).toEqual(Array(20).fill(expect.stringMatching(/^6 × |[×÷] 6$/)));
  });

  test('a link with a mistake names it, and the child can still practise', async () => {
    const page = await kit.visit(`${PRACTICE}?topics=times-13`);
    expect(await page.locator('.card').innerText()).toContain('“topics” must be one or more of bonds-10, add-10');
    await tap(page, 'Next');
    await addChild(page, 'Zoë');
    expect(await page.locator('.topics button').count()).toBe(27);
  });
});

describe('names', () => {
  test('each child has their own facts, and a namesake is asked for an initial', { tags: 'quick' }, async () => {
    const page = await openAs('Sam');
    await tap(page, TODAY);
    await answerSome(page, 4);
    await tap(page, 'Back');
    await tap(page, /Not .Sam/);
    await tap(page, 'Add a name');
    await giveName(page, ' SAM ');
    await tap(page, /^No$/);
    await page.keyboard.type('<b>\n');
    await page.locator('.go').waitFor();
    expect([await headingOf(page), await page.locator('.map').innerText()]).toEqual([
      'Sam <b>',
      expect.stringContaining('Known: 0'),
    ]);
    await page.goBack();
    await expect.poll(() => tileNames(page)).toEqual(['Sam', 'Sam <b>']);
  });

  test('Back leads one step out, and a reload stays with the child', async () => {
    const page = await openAs('Zoë');
    await tap(page, TODAY);
    await answerOne(page);
    await page.goBack();
    await tap(page, TODAY);
    await page.reload();
    await page.locator('.go').waitFor();
    expect(await page.evaluate(() => history.state.place.screen)).toBe('home');
    expect(await headingOf(page)).toBe('Zoë');
    await page.goBack();
    await expect.poll(() => tileNames(page)).toEqual(['Zoë']);
  });

  test('a double tap on a name does not press what takes its place', async () => {
    const page = await openAs('Zoë', '', { viewport: { width: 320, height: 568 } });
    await tap(page, /Not .Zoë/);
    await page.getByRole('button', { name: 'Zoë' }).dblclick();
    await expect.poll(() => page.locator('.go').count()).toBe(1);
  });
});

test('Hand in gives one code for all that the teacher lacks, and the class report keeps free practice apart', async () => {
  const page = await openAs('Zoë');
  await tap(page, TODAY);
  await playThrough(page, slowly);
  await tap(page, 'Next');
  await tap(page, 'Hand in');
  await tap(page, 'My teacher has it');
  await tap(page, 'Back');
  await tap(page, 'Dividing by 5');
  await playThrough(page, slowly);
  await tap(page, 'Next');
  await page.clock.runFor(1000);
  await tap(page, TODAY);
  await answerSome(page, 4);
  await tap(page, 'Back');
  await tap(page, 'Hand in');
  const text = await copiedText(page);
  const records = findResultCodes(text)[0].sessions.value;
  expect(
    records.map(({ title, outcome, attempts, settings }) => [title, outcome, attempts.length, settings.questions]),
  ).toEqual([
    ['Daily practice', 'ended', 4, 10],
    ['Dividing by 5', 'finished', 10, 10],
  ]);
  const report = await kit.visit('/site/class.html');
  await report.getByLabel('Paste results').fill(text);
  await report.getByRole('button', { name: 'Add', exact: true }).click();
  await expect
    .poll(() => report.locator('#activities h3').allTextContents())
    .toEqual(['1. Free practice', '2. Daily practice']);
});

test('a practice that a link set names its topics when it is handed in, and a tile’s does not', async () => {
  const page = await openAs('Zoë', '?topics=times-7,times-8');
  for (const button of [TODAY, '7 times table']) await practise(page, 2, button);
  await tap(page, 'Hand in');
  const records = findResultCodes(await copiedText(page))[0].sessions.value;
  expect(Object.fromEntries(records.map(({ title, assignedTopics }) => [title, assignedTopics]))).toEqual({
    'Daily practice': 'times-8,times-7',
    '7 times table': undefined,
  });
  expect(records.map(({ sender }) => sender)).toEqual([expect.any(String), records[0].sender]);
});

describe('languages', () => {
  test('follows the browser, and keeps a choice for the device', async () => {
    const page = await kit.visit(PRACTICE, { locale: 'de-AT' });
    await expect.poll(() => page.title()).toBe('Täglich üben');
    await page.locator('select').selectOption('ar');
    await page.reload();
    await page.getByLabel('ما اسمك؟').waitFor();
    expect(await page.locator('html').getAttribute('dir')).toBe('rtl');
  });

  test.each(['en', ...LANGUAGES])('%s fits every screen at 320 px', async lang => {
    const page = await kit.visit(`${PRACTICE}?lang=${lang}`, { viewport: { width: 320, height: 568 } });
    const check = async () => {
      const clipped = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll('button, label')]
          .filter(box => box.scrollWidth > box.clientWidth + 1)
          .map(box => box.textContent.trim().slice(0, 40)),
      );
      expect(clipped).toEqual([]);
      if (lang === 'en' || lang === 'ar') expect(await axeViolations(page)).toEqual([]);
    };
    const go = async (selector, next) => {
      await page.locator(selector).last().press('Shift');
      await page.locator(selector).last().click();
      await page.locator(next).first().waitFor();
      await check();
    };
    await page.locator('#name').fill('Maximiliane');
    await check();
    await go('.card .main', '.go');
    await go('.go', 'math-quiz');
    await enter(page, 99);
    await part(page, 'explanation').waitFor();
    await check();
    const tour = [
      ['.out', '.go'],
      ['.map', '.grids'],
      ['.out', '.go'],
      ['.ways-on :first-child', '.qr'],
      ['.out', '.go'],
      ['.ways-on button', '.weeks'],
      ['.wrong', '#question'],
      ['.wrong', '.note .main'],
      ['.note .main', '.names'],
    ];
    for (const [selector, next] of tour) await go(selector, next);
    expect(await page.locator('html').getAttribute('lang')).toBe(lang);
  });
});

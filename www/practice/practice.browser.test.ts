import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../scripts/project.js';
import { findResultCodes } from '../../src/engine';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { part, setHidden } from '../../test/support/play';
import {
  addChild,
  answerOne,
  answerSome,
  begin,
  enter,
  headingOf,
  sessionOf,
  tapTopic,
  untilHome,
  weekOf,
  playThrough,
  practise,
  pickAnimal,
  PRACTICE,
  tap,
  tileNames,
} from '../../test/support/practice';
import { copiedText, giveName } from '../../test/support/pupil';
import { SITES } from '../../test/support/site';
import { untilStored } from '../../test/support/stored';

const kit = useBrowser();
const slowly = () => ({ right: true, ms: 30_000 });
const answeredOn = async page => (await sessionOf(page))?.attempts.length;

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
  test('finds a strong child’s level in one unbroken practice, and lasts five minutes', { tags: 'quick' }, async () => {
    const page = await openAs('Zoë');
    await begin(page);
    const questions = await playThrough(page, () => ({ right: true, ms: 10_000 }));
    expect(questions).toHaveLength(30);
    expect(await untilStored(page, 30)).toMatchObject({
      children: [{ level: expect.stringMatching(/^(negatives|equivalents)$/) }],
      log: [[expect.any(Number), 30, 30, 300, expect.any(Number)]],
      results: [{ handedIn: false }],
    });
    expect(await page.locator('.finish').innerText()).toMatch(/30 of 30 right\s+Look what grew!/);
  });

  test('takes a struggling child down to counting, and teaches every miss, the last one too', async () => {
    const page = await openAs('Sam');
    await begin(page);
    const questions = await playThrough(page, () => ({ right: false, ms: 20_000 }));
    expect(questions).toHaveLength(10);
    await tap(page, 'Next');
    expect(await part(page, 'current').first().innerText()).toContain('Counting to 10');
  });

  test('is two taps away for a returning child, and carries on after a closed tab', { tags: 'quick' }, async () => {
    const page = await openAs('Zoë');
    await begin(page);
    await answerSome(page, 5);
    await comeBack(page, 2);
    await tap(page, 'Zoë');
    await begin(page);
    expect(await answeredOn(page)).toBe(5);
    await answerOne(page);
  });

  test('starts afresh on another day, and the week shows only the days that were practised', async () => {
    const page = await openAs('Zoë');
    for (const day of [2, 4]) {
      await comeBack(page, day);
      await tap(page, 'Zoë');
      await begin(page);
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
      /Mar 2\s–\s8, 2026\s+Known: \d\s+Days: 2\s+1 min\s+6 of 6 right/,
    );
  });

  test('a page that was left open overnight asks who is there', async () => {
    const page = await openAs('Zoë');
    await begin(page);
    await answerSome(page, 2);
    await setHidden(page, true);
    await page.clock.fastForward(864e5);
    await setHidden(page, false);
    expect(await tileNames(page)).toEqual(['Zoë']);
  });

  test('a second tab gives way, and no answer is lost', async () => {
    const first = await openAs('Zoë');
    await begin(first);
    await answerSome(first, 2);
    await untilStored(first, 2);
    const second = await first.context().newPage();
    await second.goto(first.url());
    await tap(second, 'Zoë');
    await begin(second);
    await answerSome(second, 2);
    await untilStored(second, 4);
    await untilHome(first);
    await begin(first);
    await expect.poll(() => answeredOn(first)).toBe(4);
  });

  test('works from disk', { tags: 'quick' }, async () => {
    const page = await kit.visit(`${SITES.disk}practice.html`, { serviceWorkers: 'allow' });
    await addChild(page, 'Zoë');
    await begin(page);
    await answerSome(page, 3);
    expect((await sessionOf(page)).attempts).toHaveLength(3);
  });
});

describe('topics', () => {
  test('a tile asks only its own facts, and fills its stars and the map', async () => {
    const page = await openAs('Zoë');
    for (const day of [2, 3]) {
      await comeBack(page, day);
      await tap(page, 'Zoë');
      await tapTopic(page, '7 times table');
      expect(await playThrough(page)).toEqual(Array(36).fill(expect.stringMatching(/^7 × |× 7 =/)));
    }
    expect(await page.locator('.finish').innerText()).toMatch(/Known: 12\s+\+12/);
    await tap(page, 'Next');
    await page.getByRole('button', { name: '7 times table In flower' }).waitFor();
    await tap(page, 'My facts');
    await expect.poll(() => page.getByRole('cell', { name: /(7 times 8|8 times 7).*Known/ }).count()).toBe(2);
  });

  test('a teacher makes a link that sets them, whose practice carries on without the link', async () => {
    const teacher = await kit.visit(PRACTICE);
    await tap(teacher, 'For grown-ups');
    await teacher.getByText('Ages 8–9').click();
    for (const name of ['Dividing by 6', '6 times table']) await teacher.getByRole('checkbox', { name }).check();
    const link = await teacher.locator('#link').inputValue();
    expect(link).toBe(`${kit.server.origin}${PRACTICE}?check=985b65&topics=times-6,divide-6`);
    const page = await openAs('Zoë', new URL(link).search);
    expect(await part(page, 'tile').count()).toBe(2);
    await begin(page);
    expect(await answerSome(page, 20)).toEqual(Array(20).fill(expect.stringMatching(/^6 × |[×÷] 6 =/)));
    await untilStored(page, 20);
    await comeBack(page, 2);
    await tap(page, 'Zoë');
    await tap(page, 'Carry on');
    expect(await answeredOn(page)).toBe(20);
  });

  test('a link with a mistake names it, and the child can still practise', async () => {
    const page = await kit.visit(`${PRACTICE}?topics=times-13`);
    expect(await page.locator('.card').innerText()).toContain('Did you mean times-');
    await tap(page, 'Next');
    await addChild(page, 'Zoë');
    expect(await part(page, 'tile').count()).toBe(7);
  });

  test('a link can set a year’s topics, a theme and the child', async () => {
    const page = await kit.visit(`${PRACTICE}?topics=year-6,count-10&theme=chalkboard&player=Zo%C3%AB`);
    await untilHome(page);
    expect([await headingOf(page), await part(page, 'tile').count()]).toEqual(['Zoë', 7]);
    expect(await part(page, 'start').evaluate(button => getComputedStyle(button).backgroundColor)).toBe(
      'rgb(255, 229, 138)',
    );
    await tap(page, 'For grown-ups');
    expect(await page.locator('#link').inputValue()).toMatch(/&topics=count-10,year-6&theme=chalkboard$/);
    await page.goBack();
    await untilHome(page);
  });
});

describe('names', () => {
  test('each child has their own facts, and a namesake is asked for an initial', { tags: 'quick' }, async () => {
    const page = await openAs('Sam');
    await begin(page);
    await answerSome(page, 4);
    await tap(page, 'Back');
    await tap(page, /Not .Sam/);
    await tap(page, 'Add a name');
    await giveName(page, ' SAM ');
    await tap(page, /^No$/);
    await page.keyboard.type('<b>\n');
    await pickAnimal(page);
    expect([await headingOf(page), await part(page, 'start').innerText()]).toEqual([
      'Sam <b>',
      expect.stringContaining('Today’s practice'),
    ]);
    await page.goBack();
    await expect.poll(() => tileNames(page)).toEqual(['Sam', 'Sam <b>']);
  });

  test('Back leads one step out, and a reload stays with the child', async () => {
    const page = await openAs('Zoë');
    await begin(page);
    await answerOne(page);
    await page.goBack();
    await tap(page, 'My facts');
    await page.reload();
    await part(page, 'facts').first().waitFor();
    await page.goBack();
    await begin(page);
    await page.reload();
    await untilHome(page);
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
  await begin(page);
  await playThrough(page, slowly);
  await tap(page, 'Next');
  await tap(page, 'Hand in');
  await tap(page, 'My teacher has it');
  await tap(page, 'Back');
  await tapTopic(page, 'Dividing by 5');
  await playThrough(page, slowly);
  await tap(page, 'Next');
  await page.clock.runFor(1000);
  await begin(page);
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
  const page = await openAs('Zoë', '?topics=times-8,times-7');
  for (const topic of [undefined, '7 times table']) await practise(page, 2, topic);
  await tap(page, 'Hand in');
  const records = findResultCodes(await copiedText(page))[0].sessions.value;
  expect(Object.fromEntries(records.map(({ title, assignedTopics }) => [title, assignedTopics]))).toEqual({
    'Daily practice': 'times-7,times-8',
    '7 times table': undefined,
  });
  expect(records.map(({ sender }) => sender)).toEqual([expect.any(String), records[0].sender]);
});

/** Runs in the page: the boxes that overflow, and the words of headings and main buttons that break across lines. */
function cutTexts(boxes) {
  const brokenWords = box =>
    [box, ...box.querySelectorAll('span:not(.spoken), bdi')].flatMap(({ childNodes }) =>
      [...childNodes].flatMap(node =>
        [...(node.data ?? '').matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}]+/gu)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          return range.getClientRects().length > 1 ? word : [];
        }),
      ),
    );
  const tooWide = boxes.filter(box => box.scrollWidth > box.clientWidth + 1).map(box => box.textContent.slice(0, 40));
  return [...tooWide, ...boxes.filter(box => box.matches('h2, button')).flatMap(brokenWords)];
}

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
      expect(await page.locator('html, [part~=frame], h2, button, label').evaluateAll(cutTexts)).toEqual([]);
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
    await go('.card .main', '.animals');
    await go('.animals button', '.go');
    await go('.more-topics', '.tiles ~ .tiles');
    await go('.go', '.entry');
    await enter(page, 99);
    await part(page, 'explanation').waitFor();
    await check();
    const tour = [
      ['[part=back]', '.go'],
      ['[part=open-map]', '[part=facts]'],
      ['[part=back]', '.go'],
      ['[part=hand-in]', '.qr'],
      ['[part=back]', '.go'],
      ['[part=grown-ups]', '.weeks'],
      ['.danger', '#question'],
      ['.danger', '.note .main'],
      ['.note .main', '.names'],
    ];
    for (const [selector, next] of tour) await go(selector, next);
    expect(await page.locator('html').getAttribute('lang')).toBe(lang);
  });
});

import { expect, test } from 'vitest';
import { quizGame, readResultCode } from '../../src/engine';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { expectStored } from '../../test/support/class-page';
import { largeClass } from '../../test/support/class-records';
import { answerBoth, choose, copiedText, finish, NAMED } from '../../test/support/pupil';
import { press } from '../../test/support/play';
import { recordOf } from '../../test/support/records';
import { buttonNamed, useDownloads } from '../../test/support/site';
import { expectStatus, file, keep, listClass, missingOn, paste, pupilsOn, rowsOf } from '../../test/support/teacher';

const kit = useBrowser();
const download = useDownloads();

let made = 0;
const quiz = (player, day, right, more = {}) => ({
  ...recordOf(
    quizGame,
    {
      id: `quiz-${++made}`,
      player,
      tables: '7, 8',
      questions: 12,
      seed: `day-${day}`,
      startedAt: new Date(2026, 2, day, 9, made % 60).toISOString(),
    },
    '+'.repeat(right).padEnd(12, '-'),
  ),
  title: `Quiz of day ${day}`,
  ...more,
});
const questions = page => page.locator('.whose li').count();
const games = async page => (await rowsOf(page, '#pupils')).map(row => `${row[0]} ${parseInt(row[4])}`).sort();

async function pasteText(page, text) {
  await page.getByLabel('Paste results').fill(text);
  await choose(page, 'Add');
}

test('two tablets that hand in “Sam” are asked about once each, and still after a reload', async () => {
  const tablets = [];
  while (tablets.length < 2) {
    const tablet = await kit.visit(`/site/play.html?${NAMED}`);
    await finish(tablet, 'Sam');
    await choose(tablet, 'Hand in');
    tablets.push({ tablet, code: await copiedText(tablet) });
  }
  const page = await kit.visit('/site/class.html');
  await listClass(page, 'Sam Lee\nSam Patel');
  await keep(page, '4B');
  await pasteText(page, tablets.map(({ code }) => code).join('\n'));
  await expectStatus(page, '2 results wait under “Whose is this?”.');
  expect([await pupilsOn(page), await axeViolations(page)]).toEqual([[], []]);
  // The newest is asked about first.
  await choose(page, 'Sam Lee');
  await choose(page, 'Undo');
  await choose(page, 'Sam Patel');
  await choose(page, 'Sam Lee');
  expect([await questions(page), await missingOn(page)]).toEqual([0, []]);

  const [{ tablet }] = tablets;
  await choose(tablet, 'Back');
  await press(tablet, 'again');
  await answerBoth(tablet);
  await choose(tablet, 'Hand in');
  await expectStored(page);
  await page.reload();
  await pasteText(page, await copiedText(tablet));
  await expect.poll(() => games(page)).toEqual(['Sam Lee 2', 'Sam Patel 1']);
  const senders = tablets.map(({ code }) => readResultCode(code).value[0].sender);
  expect(new Set(senders).size).toBe(2);
});

test('two Sams who share a tablet are asked about each time, once the teacher says so', async () => {
  const page = await kit.visit('/site/class.html');
  await listClass(page, 'Sam Lee\nSam Patel');
  await paste(page, quiz('Sam', 2, 12, { sender: 'a' }), quiz('Sam', 3, 11, { sender: 'a' }));
  await choose(page, 'Sam Lee');
  expect(await page.textContent('.answered')).toContain('with 1 more from the same name and device');
  await choose(page, 'Two children use that device');
  await choose(page, 'Sam Patel');
  await paste(page, quiz('Sam', 4, 12, { sender: 'a' }));
  await expect.poll(() => questions(page)).toBe(1);
  expect(await games(page)).toEqual(['Sam Lee 1', 'Sam Patel 1']);
});

test('a double tap answers one question, and not the next one too', async () => {
  const page = await kit.visit('/site/class.html', { hasTouch: true });
  await listClass(page, 'Sam Lee\nSam Patel');
  await paste(page, quiz('Sam', 2, 12), quiz('Sam', 2, 3));
  await buttonNamed(page, 'Sam Lee').first().dblclick();
  expect([await questions(page), await games(page)]).toEqual([1, ['Sam Lee Needs help 1']]);
});

test('a term of short quizzes gives one right row for each child, and a Sam who joins takes nothing', async () => {
  const page = await kit.visit('/site/class.html');
  const register = ['Surname\tForename\tClass', 'Quill\tAda\t4B', 'Clarke\tZoë\t4B', 'Lee\tSam\t4B', 'Oak\tFay\t4B'];
  await listClass(page, register.join('\n'));
  const week = (day, ada, zoe) => [
    quiz(day % 2 ? 'ada q' : 'Ada Quill', day, ada),
    quiz('Zoe', day, zoe),
    quiz('Sam', day, 10),
  ];
  await paste(page, ...week(5, 4, 11), ...week(12, 3, 12), ...week(18, 12, 5), quiz('Kit', 18, 12));
  await expectStatus(page, '10 games');
  await listClass(page, 'Ada Quill\nZoë Clarke\nSam Lee\nSam Patel\nFay Oak');
  expect((await rowsOf(page, '#pupils')).map(([name, , trend]) => [name, trend])).toEqual([
    ['Zoë Clarke Needs help', '▼ Falling from 96%'],
    ['Sam Lee', '► Steady'],
    ['Ada Quill', '▲ Rising from 29%'],
    ['Kit Not on the class list', '–'],
  ]);
  expect([await questions(page), await missingOn(page)]).toEqual([0, ['Fay Oak', 'Sam Patel']]);
});

test('a date in the future is named, counts on the day added, and can be overruled', async () => {
  const page = await kit.visit('/site/class.html');
  await page.clock.setFixedTime(new Date(2026, 2, 20, 12));
  await paste(page, quiz('Ada', 19, 4), quiz('Ada', 384, 12));
  await expect
    .poll(() => page.textContent('#dates'))
    .toMatch(/dated 19 Mar 2027, later than the day that it came. Counted on 20 Mar 2026/);
  expect([await pupilsOn(page), await axeViolations(page)]).toEqual([['Ada Needs help'], []]);
  await choose(page, 'The date is right');
  expect([await pupilsOn(page), await page.locator('#dates').count()]).toEqual([['Ada'], 0]);
});

test.each([320, 390])('at %i px each pupil is a card, and what came of Add is in view', async width => {
  const page = await kit.visit('/site/class.html', { viewport: { width, height: 700 } });
  const name = 'Maximiliane Featherstonehaugh';
  await paste(page, quiz(name, 5, 12), quiz(name, 11, 5));
  await expectStatus(page, '2 games');
  expect(await page.locator('#status').evaluate(status => status.getBoundingClientRect().bottom <= innerHeight)).toBe(
    true,
  );

  await page.locator('#pupils .chips').scrollIntoViewIfNeeded();
  const overflowing = await page
    .locator('html, #pupils :is(.scroll, tr, td)')
    .evaluateAll(boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).length);
  const linesOfSurname = await page.locator('#pupils th bdi').evaluate(bdi => {
    const text = [...bdi.childNodes].find(node => node instanceof Text);
    const range = new Range();
    range.setStart(text, text.data.indexOf(' ') + 1);
    range.setEnd(text, text.length);
    return range.getClientRects().length;
  });
  expect([overflowing, linesOfSurname, await page.textContent('#pupils .trend'), await axeViolations(page)]).toEqual([
    0,
    1,
    '▼ Falling from 100%',
    [],
  ]);
});

test('a CSV file of many pieces is whole, and saved once when its button is pressed twice', async () => {
  const records = [...largeClass(20, 10)];
  const page = await kit.visit('/site/class.html');
  await page.setInputFiles('#files', file('term.json', JSON.stringify(records)));
  await expectStatus(page, '200 games');
  const downloads = [];
  page.on('download', each => downloads.push(each));
  const twice = {
    click: () => buttonNamed(page, 'CSV by answer').evaluate(button => [button.click(), button.click()]),
  };
  const { bytes } = await download(page, twice);
  await download(page, buttonNamed(page, 'CSV by pupil'));
  const answers = records.reduce((sum, { attempts }) => sum + attempts.length, 0);
  expect([String(bytes).trimEnd().split('\r\n').length, downloads.length]).toEqual([answers + 1, 2]);
});

import { expect, test } from 'vitest';
import { readResultCode } from '../../src/engine';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { answerProblem, buttonNamed, part, press, sessionOf, setHidden } from '../../test/support/play';
import { begin, openChild, openFile, PRACTICE, tap, tileNames } from '../../test/support/practice';
import { choose, copiedText } from '../../test/support/pupil';
import { useDownloads } from '../../test/support/site';
import {
  backToTasks,
  handInWeek,
  nextPupil,
  openTask,
  pickPupil,
  playPractice,
  playQuiz,
  taskTexts,
} from '../../test/support/week';
import { weekLink } from '../shared/week-link';

const kit = useBrowser();
const download = useDownloads();

const NO_SUPPORT = { timeFactor: 1, pictures: false, speak: false };
const DAILY = { workId: 'd1', activity: null };
const quiz = (workId, topics, more = {}) => ({
  workId,
  activity: { game: 'math-quiz', topics, questions: '2', ...more },
});
const pupil = (id, number, tasks, more = {}) => ({ id, number, animal: 'fox', support: NO_SUPPORT, tasks, ...more });
const linkOf = (...pupils) => weekLink({ lang: 'en', pupils }, `${kit.server.origin}/site/class.html`);

const SEVENS = quiz('w1', 'times-7');
const zoe = (tasks = [SEVENS, DAILY]) => pupil('zoe111', 7, tasks, { firstName: 'Zoë' });
const namesake = pupil('zoe222', 8, [quiz('w1', 'year-2')], { firstName: 'Zoë', animal: 'bee' });

test('one code holds a pupil’s whole week, and the next pupil has none of it', { tags: 'quick' }, async () => {
  const page = await kit.visit(linkOf(zoe(), namesake));
  const requests = [];
  page.on('request', request => requests.push(request.url(), request.headers().referer));
  await page.locator('.tiles').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await pickPupil(page, 7);
  expect(await taskTexts(page)).toEqual(['7 times table', 'Daily practice']);
  await playQuiz(page, 0);
  await playPractice(page, 2);
  expect(await taskTexts(page)).toEqual(['7 times table Done', 'Daily practice']);
  expect(await axeViolations(page)).toEqual([]);
  const [line, code] = (await handInWeek(page)).split('\n');
  expect(line).toBe('Zoë · 2 results');
  const own = { player: 'Zoë', pupilId: 'zoe111' };
  expect(readResultCode(code).value).toMatchObject([
    { ...own, workId: 'd1', title: 'Daily practice' },
    { ...own, workId: 'w1', title: '7 times table' },
  ]);
  const { name, bytes } = await download(page, buttonNamed(page, 'Save file'));
  expect([name, JSON.parse(bytes)]).toMatchObject([
    'Zoë.json',
    [
      { ...own, workId: 'd1' },
      { ...own, workId: 'w1' },
    ],
  ]);
  await nextPupil(page);
  await pickPupil(page, 8);
  expect(await taskTexts(page)).toEqual(['Mixed questions']);
  expect(await page.locator('.hand-in').count()).toBe(0);
  expect(requests.join()).not.toMatch(/names=|Zo/);
});

test('a reload goes on, Back goes up one level, and a later day shows the tiles', async () => {
  const page = await kit.visit(linkOf(zoe(), namesake));
  await pickPupil(page, 8);
  await choose(page, 'Not you?');
  await pickPupil(page, 7);
  await openTask(page, 0);
  await press(page, 'start');
  await answerProblem(page);
  await page.reload();
  await expect.poll(async () => (await sessionOf(page))?.attempts.length).toBe(1);
  await page.goBack();
  expect(await taskTexts(page)).toEqual(['7 times table Carry on', 'Daily practice']);
  await page.goBack();
  await pickPupil(page, 7);
  await setHidden(page, true);
  await page.evaluate(
    () =>
      (Date.now = (
        now => () =>
          now() + 864e5
      )(Date.now)),
  );
  await setHidden(page, false);
  await page.getByRole('heading', { name: 'Who are you?' }).waitFor();
});

test('work follows the id, and a tick follows the piece of work', async () => {
  const page = await kit.visit(linkOf(zoe()));
  await playQuiz(page, 0);
  expect(await buttonNamed(page, 'Not you?').count()).toBe(0);
  await page.goto(linkOf(pupil('zoe111', 9, [quiz('w1', 'times-8'), quiz('w2', 'times-7')])));
  expect(await taskTexts(page)).toEqual(['8 times table Done', '7 times table']);
  expect(readResultCode(await handInWeek(page)).value).toMatchObject([
    { player: '#9', pupilId: 'zoe111', workId: 'w1' },
  ]);
  await page.goto(linkOf(pupil('other9', 9, [SEVENS])));
  expect(await taskTexts(page)).toEqual(['7 times table']);
});

test('support applies without a question, and no screen shows an age or the id', async () => {
  const support = { timeFactor: 1.5, pictures: true, speak: true };
  const race = { workId: 'w2', activity: { game: 'mathmatic-race', remember: 'true' } };
  const page = await kit.visit(
    linkOf({ ...zoe([quiz('w1', 'times-7', { 'question-seconds': '6' }), race, DAILY]), support }),
  );
  const aids = () => page.locator('main > [size]').evaluate(({ pictures, speak }) => [pictures, speak].map(Boolean));
  for (const task of [0, 1]) {
    await openTask(page, task);
    await part(page, 'start').waitFor();
    expect(await page.locator('main').ariaSnapshot()).not.toContain('zoe111');
    await press(page, 'start');
    await expect.poll(async () => (await sessionOf(page))?.settings).toMatchObject({ timeFactor: 1.5 });
    expect(await aids()).toEqual([true, true]);
    await backToTasks(page);
  }
  await openTask(page, 2);
  await part(page, 'garden').waitFor();
  expect(await page.locator('main').ariaSnapshot()).not.toMatch(/zoe111|Ages|More topics|grown-ups/);
  await begin(page);
  await page.locator('.illustrated').waitFor();
  expect(await aids()).toEqual([true, true]);
});

test('on the practice page a listed pupil has their label, and their ids survive a progress file', async () => {
  const page = await kit.visit(linkOf(zoe()));
  await playPractice(page, 1);
  await page.goto(kit.server.origin + PRACTICE);
  await expect.poll(() => tileNames(page)).toEqual(['Zoë']);
  await openChild(page, 'Zoë');
  await tap(page, 'For grown-ups');
  const { name, bytes } = await download(page, buttonNamed(page, 'Save progress to a file'));
  expect(name).toMatch(/^Zoë-progress/);
  expect(await page.locator('main').ariaSnapshot()).not.toContain('zoe111');
  await tap(page, /^Erase/);
  await buttonNamed(page, 'Cancel').waitFor();
  await tap(page, /^Erase/);
  await buttonNamed(page, 'Undo').waitFor();
  expect(await tileNames(page)).toEqual([]);

  await kit.server.moveToNewOrigin();
  await page.goto(kit.server.origin + PRACTICE);
  await openFile(page, bytes);
  await openChild(page, 'Zoë');
  await tap(page, 'Hand in');
  expect(readResultCode(await copiedText(page)).value).toMatchObject([
    { player: 'Zoë', pupilId: 'zoe111', workId: 'd1' },
  ]);
});

test('without storage the page says so, and the week can still be handed in', async () => {
  const page = await kit.visit(linkOf(zoe()), { fresh: true });
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.reload();
  await playPractice(page, 1);
  expect(await page.locator('header').getByRole('status').textContent()).toContain('cannot keep your work');
  expect(readResultCode(await handInWeek(page)).value).toMatchObject([
    { player: 'Zoë', pupilId: 'zoe111', workId: 'd1' },
  ]);
});

test('a cut link and a bad task are explained', async () => {
  const link = linkOf(pupil('zoe111', 7, [quiz('w1', 'times-7', { questions: '999' })]));
  const page = await kit.visit(link.slice(0, -9));
  expect(await page.getByRole('alert').textContent()).toMatch(/cut/);
  await page.goto(link);
  await page.locator('.task').click();
  expect(await page.getByRole('alert').textContent()).toMatch(/This link has a mistake.*questions/s);
});

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { pageHtml, SCRIPT, useBrowser } from '../../../test/support/browser';
import { onEveryPaper, questionsOn } from '../../../test/support/paper';
import { call, enter, part, press, sessionOf, textOf } from '../../../test/support/play';
import { begin } from '../../../test/support/records';
import { SITES } from '../../../test/support/site';
import { answerText, questionText, quizGame, quizQuestions, TOPICS } from '../../engine';

const kit = useBrowser();

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
const YEARS = [1, 2, 3, 4, 5, 6].map(year => `year-${year}`);
const lazy = name => `<script type="module" src="/dist/lazy/${name}.js"></script>`;

const planned = raw => quizQuestions(begin(quizGame, raw).session);

async function answer(page, question) {
  await page.keyboard.press('Shift');
  await page.keyboard.insertText(answerText(question));
  await page.keyboard.press('Enter');
}

const sticksOut = element =>
  element.scrollWidth > element.clientWidth + 1 || element.getBoundingClientRect().right > innerWidth;

test('a question of every topic fits a phone, and its right answer is taken', { tags: ['quick'] }, async () => {
  const settings = { topics: YEARS.join(), questions: TOPICS.length };
  const html = `<math-quiz size="auto" seed="week-3" topics="${settings.topics}" questions="${settings.questions}"></math-quiz>`;
  const page = await kit.open(html, PHONE);
  await press(page, 'start');
  for (const question of planned(settings)) {
    const shown = questionText(question).replace(/count \d+/, '');
    expect([await textOf(page, 'prompt'), await part(page, 'prompt').evaluate(sticksOut)]).toEqual([shown, false]);
    await answer(page, question);
  }
  expect((await sessionOf(page)).attempts.filter(({ correct }) => correct)).toHaveLength(TOPICS.length);
});

test.each(['auto', '500'])(
  'the keys stay in place through a mix of short, long and tall questions at size %s',
  async size => {
    const settings = { topics: 'fractions-of, round-whole, times-2digit', questions: 4 };
    const page = await kit.open(
      `<math-quiz size="${size}" seed="week-3" topics="${settings.topics}" feedback="end"></math-quiz>`,
      PHONE,
    );
    await press(page, 'start');
    const tops = new Set();
    for (const question of planned(settings)) {
      tops.add(Math.round((await part(page, 'key').first().boundingBox()).y));
      await answer(page, question);
    }
    expect(tops.size).toBe(1);
  },
);

test('a picture to count never says its number', async () => {
  const page = await kit.open('<math-quiz seed="week-3" topics="count-20"></math-quiz>');
  await press(page, 'start');
  const count = Number(answerText(planned({ topics: 'count-20' })[0]));
  expect(await page.locator('#question').textContent()).toBe(` Count the dots: ${Array(count).fill('dot').join(', ')}`);
  expect((await part(page, 'counters').locator('path').last().getAttribute('d')).match(/M/g)).toHaveLength(count);
});

test.each(['math-quiz', 'mathmatic-race', 'math-worksheet'])('<%s> names the nearest topic', async tag => {
  const page = await kit.open(`<${tag} topics="doubles-50, halfs-100"></${tag}>`, { head: lazy(tag) });
  await expect.poll(() => textOf(page, 'error')).toBe('There is no topic “halfs-100”. Did you mean halves-100?');
});

test.each(['math-quiz', 'mathmatic-race'])(
  '<%s> asks from a year’s mix within 12 kB more than its limit',
  async tag => {
    const page = await kit.visit('about:blank');
    const files = [];
    page.on('request', request => request.resourceType() === 'script' && files.push(new URL(request.url()).pathname));
    const html = `<${tag} topics="year-6" ${tag === 'math-quiz' ? '' : 'round-seconds="off"'}></${tag}>`;
    await page.goto(kit.server.put('/lazy.html', pageHtml(html, lazy(tag))));
    await expect.poll(() => files.length).toBe(2);
    await page.route('**/features/**', () => {});
    const needed = [...files];
    await press(page, 'start');
    await part(page, 'answer').waitFor();
    const [game, topics] = needed.map(file => gzipSync(readFileSync(`.${file}`), { level: 9 }).length);
    expect([game <= 31_000, topics <= 12_000]).toEqual([true, true]);
  },
);

test('the tables check has its weights and its warm-up once they have loaded', async () => {
  const page = await kit.open('<math-quiz preset="tables-check" seed="week-3" question-seconds="off"></math-quiz>', {
    head: lazy('math-quiz'),
  });
  const { session } = begin(quizGame, { preset: 'tables-check', questionSeconds: 'off' });
  await call(page, 'start');
  expect(await textOf(page, 'prompt')).toBe('1 × 12');
  await call(page, 'restore', { ...session, position: { index: 1, ms: 0 } });
  await part(page, 'round').waitFor();
  await press(page, 'start');
  await expect.poll(() => textOf(page, 'prompt')).toBe(questionText(quizQuestions(session)[1]).replace(' = ?', ''));
});

test('an endless topic is remembered as a whole, and named in the page’s language', async () => {
  const html = '<div lang="fr"><math-quiz seed="week-3" topics="doubles-50" questions="4" remember></math-quiz></div>';
  const page = await kit.open(html, { head: lazy('locales/fr') + lazy('math-quiz') });
  await press(page, 'start');
  await part(page, 'answer').waitFor();
  for (const question of planned({ topics: 'doubles-50', questions: 4 })) await answer(page, question);
  await page.reload();
  await press(page, 'memory-toggle');
  await expect.poll(() => part(page, 'known').allTextContents()).toEqual(['Doubles jusqu’à 50 + 50']);
});

test.each(Object.keys(SITES))(
  'from the %s, a link asks its topics, or names the nearest in its language',
  async from => {
    const open = query => kit.visit(`${SITES[from]}play.html?game=math-quiz&seed=week-3&${query}`);
    const page = await open('topics=Year+6');
    await press(page, 'start');
    const [first] = planned({ topics: 'year-6' });
    await expect.poll(() => textOf(page, 'prompt')).toBe(questionText(first));
    await enter(page, answerText(first));
    await expect
      .poll(() => sessionOf(page))
      .toMatchObject({ settings: { topics: ['year-6'] }, attempts: [{ correct: true }] });
    const bad = await open('lang=de&topics=remainder');
    await expect.poll(() => bad.getByRole('alert').innerText()).toContain('Meinten Sie remainders?');
  },
);

test.each(['year-1', 'year-5', 'year-6', 'count-20'])('a worksheet of %s and its key are a page each', async topics => {
  const html = `<math-worksheet seed="week-3" topics="${topics}" questions="24" answer-key></math-worksheet>`;
  const page = await kit.open(html, { head: SCRIPT + '<script src="/dist/math-worksheet.js"></script>' });
  const [printed] = await questionsOn(page);
  expect(printed).toEqual(planned({ topics, questions: 24 }).map(each => questionText(each).replace(/count \d+/, '')));
  expect(await onEveryPaper(page)).toEqual({ pages: [2], overflows: [] });
});

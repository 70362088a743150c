import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../scripts/project.js';
import { SCRIPT, useBrowser } from '../../../test/support/browser';
import { enter, part, press, textOf } from '../../../test/support/play';

const kit = useBrowser();

/** A question for each kind of picture that only an equation has, with its longest lesson. */
const QUESTIONS = [
  'count 18',
  'half of 98',
  '15% of 380',
  '1/4+2/3',
  '7/8=35/?',
  '3/4=?%',
  '-7+3',
  '9778 to the nearest 100',
  '99/8=? r ?',
  '10^3',
];

const quiz = facts => `<math-quiz facts="${facts}" teach keypad="on"></math-quiz>`;
const description = page => part(page, 'picture').getAttribute('aria-label');

async function showLesson(page, facts) {
  await page.evaluate(html => (document.body.innerHTML = html), quiz(facts));
  await press(page, 'start');
  await press(page, 'show-me');
  await part(page, 'picture').waitFor();
}

test("a topic's miss is taught with its picture, until the answer is typed", async () => {
  const page = await kit.open(quiz('3/4 of 24'));
  await press(page, 'start');
  await enter(page, 6);
  expect(await description(page)).toBe('A bar for 24. Equal parts: 4. Shaded: 3/4.');
  expect(await textOf(page, 'strategy')).toBe('Share 24 into 4 equal parts, and take 3 of them.');
  const steps = await part(page, 'strategy-step').locator('[aria-hidden]').allTextContents();
  expect(steps).toEqual(['24 ÷ 4 = 6', '6 × 3 = 18', '3/4 of 24 = 18']);
  await enter(page, 18);
  expect(await part(page, 'explanation').count()).toBe(0);
});

test('with pictures, a question to count is not drawn twice, and its lesson numbers the dots', async () => {
  const page = await kit.open('<math-quiz facts="half of 6, count 3" order="listed" pictures teach></math-quiz>');
  await press(page, 'start');
  expect(await description(page)).toBe('A bar for 6. Equal parts: 2. Shaded: what.');
  await enter(page, 3);
  await part(page, 'counters').waitFor();
  expect(await part(page, 'picture').count()).toBe(0);
  await enter(page, 4);
  await expect.poll(() => part(page, 'picture-label').allTextContents()).toEqual(['1', '2', '3']);
});

test('a language that loads in parts has its sentence and its decimal mark', async () => {
  const head = ['math-quiz', 'locales/de'].map(file => `<script type="module" src="/dist/lazy/${file}.js"></script>`);
  const page = await kit.open('', { head: head.join('') });
  await page.evaluate(() => (document.documentElement.lang = 'de'));
  await showLesson(page, '3.46 to the nearest 0.1');
  await expect.poll(() => textOf(page, 'strategy')).toBe('3,46 liegt über der Mitte. Runde auf.');
  expect(await part(page, 'picture-label').allTextContents()).toEqual(['3,46', '3,4', '3,45', '3,5']);
});

test('on a phone, each picture keeps its labels inside the lesson, and every language has words for it', async () => {
  const head = SCRIPT + LANGUAGES.map(lang => `<script src="/dist/locales/${lang}.js"></script>`).join('');
  const page = await kit.open('', { head, viewport: { width: 320, height: 640 } });
  for (const facts of QUESTIONS) {
    await showLesson(page, facts);
    const descriptions = new Set();
    for (const lang of ['en', ...LANGUAGES]) {
      await page.evaluate(value => (document.documentElement.lang = value), lang);
      await expect.poll(async () => descriptions.has(await description(page))).toBe(false);
      descriptions.add(await description(page));
      const outside = await part(page, 'explanation').evaluate(lesson => {
        const { left, right } = lesson.getBoundingClientRect();
        const isOutside = box => box.left < left || box.right > right;
        const shown = [...lesson.querySelectorAll('text, .sum')];
        return shown.filter(each => isOutside(each.getBoundingClientRect())).map(each => each.textContent);
      });
      expect([facts, lang, outside]).toEqual([facts, lang, []]);
    }
  }
});

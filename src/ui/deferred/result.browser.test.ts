import { expect, test } from 'vitest';
import { LANGUAGES } from '../../../scripts/project.js';
import { SCRIPT, useBrowser } from '../../../test/support/browser';
import { answerProblem, call, part, press, textOf } from '../../../test/support/play';
import { bestBeaten, bondsPlayed, quizPlayed, raceLost, trickPlayed } from '../../../test/support/sample-games';

const kit = useBrowser();

const LOCALES = LANGUAGES.map(lang => `<script src="/dist/locales/${lang}.js"></script>`).join('');

/** How far the frame and the box of opening lines could scroll. */
const scrollable = page =>
  page
    .locator('.frame, .opening')
    .evaluateAll(boxes => boxes.slice(0, 2).map(box => box.scrollHeight - box.clientHeight));

const RESULTS = [
  ['math-game', bondsPlayed(26)],
  ['math-quiz', quizPlayed()],
  ['mathmatic-race', bestBeaten()],
  ['mathmatic-race', raceLost()],
  ['mystery-number', trickPlayed()],
];

test.each(RESULTS)('a result of %s fits its frame in every language', async (tag, session) => {
  const page = await kit.open(`<style>body { margin: 0 }</style><${tag} sound></${tag}>`, { head: SCRIPT + LOCALES });
  await call(page, 'restore', session);
  await part(page, 'line').first().waitFor();
  expect(await part(page, 'download').count()).toBe(0);
  for (const width of [500, 320]) {
    await page.setViewportSize({ width, height: 500 });
    for (const lang of ['en', ...LANGUAGES]) {
      await page.evaluate(value => (document.documentElement.lang = value), lang);
      const [frame, lines] = await scrollable(page);
      expect.soft(frame, `the frame in ${lang} at ${width} px`).toBe(0);
      if (width === 500 || lang === 'en') expect.soft(lines, `the lines in ${lang} at ${width} px`).toBe(0);
    }
  }
});

test.each(RESULTS)('a result of %s fits a low, wide frame', async (tag, session) => {
  for (const size of ['1024x350', '667x375']) {
    const page = await kit.open(`<${tag} size="${size}"></${tag}>`);
    await call(page, 'restore', session);
    await part(page, 'line').first().waitFor();
    expect(await scrollable(page), size).toEqual([0, 0]);
  }
});

test('after a very long game only the lists scroll, and the keyboard reaches them', async () => {
  const page = await kit.open('<math-game></math-game>');
  await call(page, 'restore', bondsPlayed(400));
  await expect.poll(() => page.locator('.opening').getAttribute('tabindex')).toBe('0');
  expect((await scrollable(page)).map(Boolean)).toEqual([false, true]);
});

test('Details has the grids and the download, and leads back', { tags: ['quick'] }, async () => {
  const page = await kit.open('<math-quiz></math-quiz>');
  const counts = () => Promise.all(['review', 'download', 'again'].map(name => part(page, name).count()));
  await call(page, 'restore', quizPlayed());
  await part(page, 'details').dblclick();
  expect(await counts()).toEqual([1, 1, 0]);
  await page.keyboard.press('Enter');
  expect(await counts()).toEqual([0, 0, 1]);
  await press(page, 'details');
  await call(page, 'start');
  await call(page, 'end');
  expect(await counts()).toEqual([0, 0, 1]);
});

test('one line says what got better', async () => {
  const page = await kit.open('<math-quiz questions="4" seed="same"></math-quiz>');
  const play = async (button, ...marks) => {
    await press(page, button);
    for (const right of marks) await answerProblem(page, right);
    return part(page, 'improvement').allTextContents();
  };
  expect(await play('start', true, false, false, true)).toEqual([]);
  expect(await play('practise', true, true)).toEqual(['Mistakes put right: 2']);
  expect(await play('again', true, true, true, false)).toEqual(['Better than last time!']);
  await page.locator('math-quiz').evaluate(quiz => (quiz.player = 'Another child'));
  await play('again', true, true, true, true);
  expect(await textOf(page, 'improvement')).toBe('Every answer right!');
});

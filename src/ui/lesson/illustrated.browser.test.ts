import { describe, expect, test } from 'vitest';
import { useBrowser } from '../../../test/support/browser';
import { enter, part, press, sessionOf } from '../../../test/support/play';

const kit = useBrowser();

const labels = page => part(page, 'picture-label').allTextContents();
const lazy = (...names) => names.map(name => `<script type="module" src="/dist/lazy/${name}.js"></script>`).join('');

async function started(tag, attributes, options) {
  const page = await kit.open(`<${tag} seed="week-3" ${attributes}></${tag}>`, { clock: true, ...options });
  await press(page, 'start');
  await page.clock.runFor(3000);
  await part(page, 'answer').first().waitFor();
  return page;
}

/** Where the keys are, and how far the frame can scroll. */
const layoutOf = page =>
  part(page, 'frame').evaluate(frame => [
    Math.round(frame.querySelector('[part~="key"]').getBoundingClientRect().top),
    frame.scrollHeight - frame.clientHeight,
    frame.scrollWidth - frame.clientWidth,
  ]);

describe.for(['math-quiz', 'mathmatic-race'])('%s', tag => {
  test('shows the picture without the answer, at no cost', async () => {
    const page = await started(tag, 'facts="3+?=10" pictures');
    expect(await labels(page)).toEqual(['3', '+', '?', '=', '10']);
    expect(await part(page, 'picture').getAttribute('aria-label')).toBe('Counters on ten-frames: 3 and what.');
    await enter(page, 7);
    const { attempts, settings } = await sessionOf(page);
    expect([attempts.map(({ correct }) => correct), 'pictures' in settings]).toEqual([[true], false]);
  });

  test('follows the attribute during a question, and keeps what is typed', async () => {
    const page = await started(tag, 'facts="7x8" teach');
    await part(page, 'answer').fill('5');
    expect(await part(page, 'picture').count()).toBe(0);
    for (const [pictures, count] of [
      [true, 1],
      ['false', 0],
    ]) {
      await page.locator(tag).evaluate((game, value) => (game.pictures = value), pictures);
      await expect.poll(() => part(page, 'picture').count()).toBe(count);
    }
    expect(await part(page, 'answer').inputValue()).toBe('5');
  });

  test.for([
    ['year-1', 500],
    ['year-4', 320],
  ])('fits %s in %i px, and the keys stay in place', async ([year, width]) => {
    const page = await started(tag, `topics="${year}" pictures keypad="on" size="${width}x500"`);
    const [top] = await layoutOf(page);
    for (let i = 0; i < 15; i++) {
      const pictures = await page.locator('[part="picture"], .problem [part="counters"]').count();
      expect([pictures, await layoutOf(page)]).toEqual([1, [top, 0, 0]]);
      await enter(page, 9999);
    }
    expect((await sessionOf(page)).attempts).toHaveLength(15);
  });
});

test.for(['auto', '500'])('a question with no picture, or one of its own, gets none, at size %s', async size => {
  const list = 'facts="3/4 of 24, 1.25x1.5-0.1, count 7, 8+6" order="listed"';
  const page = await started('math-quiz', `${list} pictures keypad="on" size="${size}"`);
  const seen = [];
  for (let i = 0; i < 4; i++) {
    seen.push([await part(page, 'picture').count(), await layoutOf(page)]);
    await enter(page, 1);
  }
  expect(seen).toEqual([1, 0, 0, 1].map(count => [count, [seen[0][1][0], 0, 0]]));
});

test('with teach, the lessons of equations and their texts are there before the first miss', async () => {
  const attributes = 'lang="de" facts="8+6, 3/4 of 24" order="listed" teach';
  const page = await started('math-quiz', attributes, { head: lazy('locales/de', 'math-quiz') });
  await expect.poll(() => page.evaluate(() => 'teachShare' in window.mathGameLocales.de)).toBe(true);
  await page.waitForLoadState('networkidle');
  await page.route('**/*.js', route => route.abort());
  await enter(page, 14);
  await enter(page, 6);
  await part(page, 'picture').waitFor();
  expect(await part(page, 'strategy').textContent()).toMatch(/^Teile 24/);
});

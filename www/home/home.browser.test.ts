import { expect, test } from 'vitest';
import { axeViolations } from '../../test/support/axe';
import { useBrowser } from '../../test/support/browser';
import { answerProblem, answerPuzzle, enter, part, press, readCards, textOf } from '../../test/support/play';

const kit = useBrowser();

test('the first three games play to their end, and the analysis follows the race', { tags: 'quick' }, async () => {
  const page = await kit.visit('/site/index.html', { clock: true });
  const [bonds, race, trick] = ['math-game', 'mathmatic-race', 'mystery-number'].map(tag => page.locator(tag));
  for (const game of [bonds, race, trick]) await press(game, 'start');
  await page.clock.runFor(3000);
  await answerPuzzle(bonds);
  await answerProblem(race);
  await part(trick, 'choice').first().click();
  await enter(trick, (await readCards(trick, 7)).result);
  for (const [game, result] of [
    [bonds, '1 of 1 right'],
    [race, '1 point'],
    [trick, '1 number revealed'],
  ]) {
    await press(game, 'end');
    await expect.poll(() => textOf(game, 'result')).toBe(result);
  }
  await expect.poll(() => part(page.locator('[for=race]'), 'line').first().textContent()).toBe('Points: 1');
});

test('each snippet embeds its game', { tags: 'quick' }, async () => {
  const snippets = await (await kit.visit('/site/index.html')).locator('pre').allTextContents();
  const titles = [];
  for (const snippet of snippets)
    titles.push(await textOf(await kit.open(snippet, { head: '<base href="/site/">' }), 'title'));
  expect(titles).toEqual(['Math Game', 'MathMatic', 'Math Quiz', 'Mystery Number']);
});

test('each theme changes the games, and Default takes it back', { tags: 'quick' }, async () => {
  const page = await kit.visit('/site/index.html');
  const accent = () =>
    part(page, 'start')
      .first()
      .evaluate(start => getComputedStyle(start).backgroundColor);
  const seen = [await accent()];
  for (const label of ['Chalkboard', 'Playful', 'Corporate']) {
    await page.getByLabel('Theme').selectOption({ label });
    await expect.poll(async () => seen.includes(await accent())).toBe(false);
    seen.push(await accent());
  }
  await page.getByLabel('Theme').selectOption({ label: 'Default' });
  await expect.poll(accent).toBe(seen[0]);
});

test.each(['light', 'dark'])(
  'in %s at 320 px it has no axe violation and does not scroll sideways',
  async colorScheme => {
    const page = await kit.visit('/site/index.html', { colorScheme, viewport: { width: 320, height: 640 } });
    expect([await axeViolations(page), await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
      [],
      320,
    ]);
  },
);

test('each way in holds its text at every width', async () => {
  const page = await kit.visit('/site/index.html');
  for (const width of [320, 500, 600, 768, 920, 1100]) {
    await page.setViewportSize({ width, height: 500 });
    const overflows = () =>
      page.locator('.tiles a, .ways-in a').evaluateAll(links => links.map(link => link.scrollWidth - link.clientWidth));
    await expect.poll(overflows, { message: `${width} px` }).toEqual(Array(11).fill(0));
  }
});

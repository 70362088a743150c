import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser';
import { expectedWidths, measureWidths, PARENTS, sizesIn, styled } from './pages';

const kit = useBrowser();

test.each(Object.keys(PARENTS))(
  'in %s an element is as wide as its size, never wider than its container',
  async parent => {
    const page = await kit.open(sizesIn(parent));
    for (const method of ['getSession', 'start', 'end']) {
      await page.locator('section [size]').evaluateAll((all, name) => all.forEach(one => one[name]?.()), method);
      for (const room of [280, 900]) expect(await page.evaluate(measureWidths, room)).toEqual(expectedWidths(room));
    }
  },
);

test.each(['display:flex', 'display:grid;grid-template-columns:1fr 1fr', 'display:grid;grid-auto-flow:column'])(
  'two games share a narrow row under %s',
  async style => {
    const page = await kit.open(styled(`width:600px;${style}`)('<math-game></math-game>'.repeat(2)));
    expect(await page.locator('math-game').evaluateAll(games => games.map(game => game.offsetWidth))).toEqual([
      300, 300,
    ]);
  },
);

test.each(['block', 'flex', 'grid'])('size="fill" takes the whole of a %s container', async display => {
  const page = await kit.open(
    styled(`display:${display};width:700px;height:420px`)('<math-game size="fill"></math-game>'),
  );
  expect(await page.locator('[part~=frame]').boundingBox()).toMatchObject({ width: 700, height: 420 });
});

test('a game keeps its size when the page rewrites its style attribute', async () => {
  const page = await kit.open('<math-game size="400x450"></math-game>');
  await page.locator('math-game').evaluate(game => game.setAttribute('style', 'margin: auto'));
  await page.locator('[part~=start]').click();
  expect(await page.locator('[part~=frame]').boundingBox()).toMatchObject({ width: 400, height: 450 });
});
